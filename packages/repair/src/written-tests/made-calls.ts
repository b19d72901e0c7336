import { orElse } from "@dbg/runner";
import { uniqBy } from "es-toolkit";
import { interleave } from "../collections.js";
import { isPython, type SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { calleeName, nameOfFunction } from "../syntax/queries.js";
import { functionsIn, type Seam } from "./seam.js";
import { shapeOf } from "./shape.js";
import { listOf, print, valueOf, variationsOf, type Group, type Value } from "./value.js";

const MOST = { seeds: 8, calls: 1500, told: 12, own: 12 };

const EDGES = {
  javascript: ["undefined", "null", '""', "0", "-1", "[]", "{}", '"a"', "1", "0.5", "NaN", "true", "false", '" "'],
  python: ["None", '""', "0", "-1", "[]", "{}", '"a"', "1", "0.5", "True", "False", '" "'],
};

/**
 * Calls that may show a reported error, the likeliest first. They start from the arguments that `users`, its tests and
 * callers, give the function. One input and then two are changed: to a value of the report, of the code, or an edge.
 */
export function madeCalls(seam: Seam, users: readonly SourceFile[], report: string): string[] {
  const python = isPython(seam.source);
  const own = seam.node
    .descendants()
    .filter(({ kind, text }) => /^(number|string)$/.test(kind) && /^.{1,30}$/.test(text));
  const bounds = own.flatMap(({ kind, text }) =>
    kind === "number" && /^\d+$/.test(text) ? [text, String(Number(text) + 1)] : text,
  );
  const told = valuesIn(report, python).slice(0, MOST.told);
  const others = [...new Set([...told, ...EDGES[python ? "python" : "javascript"], ...bounds.slice(0, MOST.own)])];

  const name = seam.callee.split(/[. ]/).at(-1) ?? "";
  const receivers = seam.needsInstance ? instancesOf(seam, users) : [null];
  const seeds = argumentsOf(name, seam.parameters, users, python).map((inputs, index) => {
    const receiver = receivers[index % receivers.length];
    const call = { ...inputs, open: `${seam.callee}(` };
    return listOf(receiver ? [receiver, call] : [call]);
  });
  const textOf = ({ items }: Group): string => items.map(({ value }) => print(value)).join(".");
  /** The call and its receiver stay, and so does the count of their arguments. */
  const vary = (seed: Group): Group[] =>
    seed.items.flatMap(({ value }, index) =>
      Array.from(variationsOf(value as Group, others, false), (next) => ({
        ...seed,
        items: seed.items.with(index, { label: "", value: next }),
      })),
    );

  const calls = new Set(seeds.map(textOf));
  const once = interleave(seeds.map(vary));
  for (const call of once.slice(0, MOST.calls)) calls.add(textOf(call));
  for (const first of once) {
    if (calls.size >= MOST.calls) break;
    for (const call of vary(first)) calls.add(textOf(call));
  }
  return [...calls].slice(0, MOST.calls);
}

function instancesOf(seam: Seam, users: readonly SourceFile[]): Group[] {
  const python = isPython(seam.source);
  const { name } = seam.imported;
  const classOf = (node: Node): Node | undefined => node.closest(({ kind }) => kind === "class");
  const maker = functionsIn(seam.source).find(
    (node) => /^(constructor|__init__)$/.test(nameOfFunction(node) ?? "") && classOf(node) === classOf(seam.node),
  );
  const parameters = maker?.childrenIn("parameter").slice(Number(python)) ?? [];
  return argumentsOf(name, parameters, users, python).map((inputs) => ({
    ...inputs,
    open: `${python ? "" : "new "}${name}(`,
  }));
}

/** The arguments of each call of a name. What a call's text does not tell is made from the parameter's use. */
function argumentsOf(
  name: string,
  parameters: readonly Node[],
  users: readonly SourceFile[],
  python: boolean,
): Group[] {
  const fixed = parameters.filter(({ text }) => !/^(\*|\/|\.\.\.)/.test(text));
  const shapes = fixed.map((parameter) => shapeOf(parameter, python));
  const labelled = (argument: Node, index: number): { label: string; value: Value } => {
    const key = argument.kind === "entry" ? argument.child("key")?.text : undefined;
    const at = key === undefined ? index : fixed.findIndex(({ text }) => /^\w+/.exec(text)?.[0] === key);
    const value = valueOf(key === undefined ? argument : argument.child("value"), python) ?? shapes[at] ?? "1";
    return { label: key === undefined ? "" : `${key}=`, value };
  };
  const written = users
    .filter((user) => isPython(user) === python && user.text.includes(name))
    .flatMap(({ nodes }) => nodes)
    .filter((node) => node.kind === "call" && calleeName(node)?.text === name)
    .map((call): Group => ({ open: "", close: ")", items: call.childrenIn("argument").map(labelled) }));
  return [...uniqBy(written, print).slice(0, MOST.seeds), listOf(shapes, "", ")")];
}

/** The JSON, the quoted texts and the numbers of a report, outside its frames, and the last words of its error. */
function valuesIn(report: string, python: boolean): string[] {
  const text = report.replace(/^.*(?:\bat .*:\d+|File ".*", line \d).*$/gm, "");
  const json = (text.match(/[{[].*[}\]]/g) ?? []).flatMap((found) =>
    orElse(() => literal(JSON.parse(found), python), []),
  );
  const quoted = Array.from(text.matchAll(/(?<!\w)(["'`])(.{1,80}?)\1(?!\w)/g), ([, , inner]) => inner);
  const last = /(?:Error|Exception): .*?([\w@.-]+)\s*$/m.exec(text)?.[1];
  const numbers = (text.match(/(?<![\w.:/-])-?\d{1,6}(?:\.\d+)?(?![\w:/-]|\.\d)/g) ?? []).map((found) =>
    String(Number(found)),
  );
  return [
    ...new Set([...json, ...[...quoted, last].flatMap((word) => (word ? JSON.stringify(word) : [])), ...numbers]),
  ];
}

function literal(value: unknown, python: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, python)).join(", ")}]`;
  if (python && (value === null || typeof value === "boolean"))
    return value === null ? "None" : value ? "True" : "False";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${literal(inner, python)}`);
  return `{${entries.join(", ")}}`;
}
