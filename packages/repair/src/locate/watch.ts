import type { Build } from "../build/places.js";
import { UNSET } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { isDiscarded, namesInScope } from "../syntax/queries.js";
import { wrap, type Wrap } from "../syntax/splice.js";
import type { SuspectLine } from "./rank.js";
import type { Reach } from "./reach.js";

const WATCHED = new Set(["name", "member", "index", "call"]);
const MOST_PER_LINE = 6;
const LONGEST_EXPRESSION = 60;

/** A build that reports the values on some lines. An expression's slot is its index in `watched`. */
export interface Watch {
  build: Build;
  watched: { suspect: SuspectLine; node: Node }[];
}

/** Watches values where the program works them out, so that nothing runs that would not have. */
export function watchValues(suspects: readonly SuspectLine[], reach: Reach): Watch {
  const build = new Map(reach.build);
  const watched: Watch["watched"] = [];
  for (const source of new Set(suspects.map((suspect) => suspect.source))) {
    const { probes } = source.language;
    const seeing: Wrap[] = [];
    const slotsByPass = new Map<Node, number[]>();
    for (const suspect of suspects.filter((found) => found.source === source)) {
      for (const node of worthWatching(suspect)) {
        const probe = probes.see(node, watched.length);
        const pass = node.closest(startsPass);
        if (!probe || !pass) continue;
        seeing.push(probe);
        slotsByPass.set(pass, [...(slotsByPass.get(pass) ?? []), watched.length]);
        watched.push({ suspect, node });
      }
    }
    const forgetting = [...slotsByPass].flatMap(([pass, slots]) => probes.forget(pass, slots) ?? []);
    const wraps = [...reach.places.countersIn(source), ...forgetting, ...seeing];
    build.set(source.path, source.encode(probes.finish(wrap(source.text, wraps), source.path)));
  }
  return { build, watched };
}

/** A build that reports the value of each expression, in the slot of its index. */
export function valuesWatched(expressions: readonly { source: SourceFile; node: Node }[], reach: Reach): Build {
  const files = [...new Set(expressions.map(({ source }) => source))].map((source) => {
    const { probes } = source.language;
    const seeing = expressions.flatMap((one, slot) => (one.source === source && probes.see(one.node, slot)) || []);
    return [source.path, source.encode(probes.finish(wrap(source.text, seeing), source.path))] as const;
  });
  return new Map([...reach.build, ...files]);
}

/** What the probe reported for a slot; null if the expression was not worked out on the last pass over its line. */
export function valueIn(values: ReadonlyMap<number, string> | undefined, slot: number): string | null {
  const text = values?.get(slot);
  return text === undefined || text.includes(UNSET) ? null : text;
}

/** A statement, or what runs again and again within one: a loop's condition, the body of a short function. */
const startsPass = ({ role, slot, parent }: Node): boolean =>
  role === "statement" || (role === "value" && (slot === "body" || (slot === "condition" && parent?.kind === "loop")));

function worthWatching({ nodes, source }: SuspectLine): Node[] {
  const isData = (node: Node): boolean =>
    !/^(self|super)\b(?!\.)/.test(node.text) &&
    !source.language.tables.builtIns.has(node.text) &&
    !namesInScope(node).some(({ name, callable }) => callable && name === node.text);
  const telling = nodes.filter(
    (node) =>
      node.role === "value" &&
      (WATCHED.has(node.kind) || isResult(node)) &&
      node.slot !== "callee" &&
      !isDiscarded(node) &&
      node.text.length <= LONGEST_EXPRESSION &&
      !node.text.includes("\n") &&
      isData(node),
  );
  const distinct = telling.filter((node, index) => telling.findIndex(({ text }) => text === node.text) === index);
  // An object that only leads to its property says the least, so it is the first to go.
  const kept = distinct
    .toSorted((a, b) => Number(a.slot === "object") - Number(b.slot === "object"))
    .slice(0, MOST_PER_LINE);
  return distinct.filter((node) => kept.includes(node));
}

/** What a condition, a `return` or an assignment comes to. */
const isResult = ({ kind, slot, parent }: Node): boolean =>
  ["binary", "logical", "unary", "conditional"].includes(kind) &&
  (slot === "condition" || ["return", "declarator", "assignment"].includes(parent?.kind ?? ""));
