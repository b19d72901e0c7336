import { sortBy, uniqBy } from "es-toolkit";
import { instrumented, type Build } from "../build/places.js";
import { groupBy } from "../collections.js";
import { UNSET } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { declaredAs, isDiscarded } from "../syntax/queries.js";
import type { Wrap } from "../syntax/splice.js";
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
  for (const [source, own] of groupBy(suspects, (suspect) => suspect.source)) {
    const { probes } = source.language;
    const seeing: Wrap[] = [];
    const slotsByPass = new Map<Node, number[]>();
    for (const suspect of own) {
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
    build.set(source.path, instrumented(source, [...reach.places.countersIn(source), ...forgetting, ...seeing]));
  }
  return { build, watched };
}

/** A build that reports the value of each expression, in the slot of its index. */
export function valuesWatched(expressions: readonly { source: SourceFile; node: Node }[], reach: Reach): Build {
  const files = [...new Set(expressions.map(({ source }) => source))].map((source) => {
    const { probes } = source.language;
    const seeing = expressions.flatMap((one, slot) => (one.source === source && probes.see(one.node, slot)) || []);
    return [source.path, instrumented(source, seeing)] as const;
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
    !declaredAs(node)?.callable;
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
  const distinct = uniqBy(telling, ({ text }) => text);
  // An object that only leads to its property says the least, so it is the first to go.
  const kept = sortBy(distinct, [({ slot }) => slot === "object"]).slice(0, MOST_PER_LINE);
  return distinct.filter((node) => kept.includes(node));
}

/** What a condition, a `return` or an assignment comes to. */
const isResult = ({ kind, slot, parent }: Node): boolean =>
  ["binary", "logical", "unary", "conditional"].includes(kind) &&
  (slot === "condition" || ["return", "declarator", "assignment"].includes(parent?.kind ?? ""));
