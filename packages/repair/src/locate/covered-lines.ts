import type { Codebase } from "../project/codebase.js";
import type { Location, SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { functionAround } from "../syntax/queries.js";
import type { Reach, Reached } from "./reach.js";

/** A line that the failure runs or depends on. */
export interface CoveredLine {
  source: SourceFile;
  line: number;
  nodes: Node[];
  /** How closely running it goes with failing, from 0 to 1. */
  ochiai: number;
  reason: string;
}

type Score = Pick<CoveredLine, "ochiai" | "reason">;

/** Structure that holds code but is not itself a place for a mistake. */
const FRAMES = new Set(["module", "block", "function", "class", "import", "try"]);

export const OUTSIDE = "runs outside the tests";

export function coveredLines(codebase: Codebase, reach: Reach, frames: readonly Location[]): CoveredLine[] {
  const used = namesUsedByFailure(reach);
  const lines = new Map<string, CoveredLine>();
  const add = (source: SourceFile, line: number, nodes: Node[], score: Score): void => {
    const key = `${source.path}:${line}`;
    const known = lines.get(key) ?? { source, line, nodes: [], ...score };
    known.nodes.push(...nodes);
    lines.set(key, score.ochiai > known.ochiai ? { ...known, ...score } : known);
  };

  for (const source of reach.sources) {
    for (const node of editableNodes(source, codebase)) {
      const score = scoreOf(node, reach, used);
      if (score) add(source, lineOf(node, source), [node], score);
    }
  }
  // Without coverage, as of a file that does not parse or a program that is not Node, the trace is all there is.
  for (const { file, line } of frames) {
    const source = codebase.whyProtected(file) ? null : codebase.open(file);
    if (!source || lines.has(`${file}:${line}`)) continue;
    const nodes = editableNodes(source, codebase).filter((node) => source.lineAt(node.start) === line);
    add(source, line, nodes, { ochiai: reach.sources.includes(source) ? 0.3 : 0.8, reason: "named in the output" });
  }
  return [...lines.values()];
}

/** The line on which a mistake in a node would be seen: in a chain over several, that of its own link. */
export const lineOf = (node: Node, source: SourceFile): number =>
  source.lineAt((node.operator ?? node.child("property") ?? node).start);

export const nodesOnLine = (source: SourceFile, line: number, codebase: Codebase): Node[] =>
  editableNodes(source, codebase).filter((node) => lineOf(node, source) === line || source.lineAt(node.start) === line);

export function editableNodes(source: SourceFile, codebase: Codebase): Node[] {
  const isImported = (node: Node): boolean => node.kind === "import" || node.child("callee")?.text === "require";
  const isExport = ({ kind, role, children }: Node): boolean =>
    kind === "other" && role === "statement" && children.every((child) => child.role === "part");
  const isCode = (node: Node): boolean =>
    !FRAMES.has(node.kind) && !isExport(node) && node.role !== "binding" && node.role !== "part";
  return source.nodes.filter((node) => isCode(node) && !node.closest(isImported) && codebase.mayEdit(source, node));
}

function scoreOf(node: Node, reach: Reach, used: ReadonlyMap<string, number>): Score | null {
  const reached = reach.of(node);
  if (reached.failing.length > 0) {
    const own = { ochiai: ochiai(reached, reach), reason: `run by ${describe(reached, reach)}` };
    return [own, ...scoresOfOutcomes(node, reach)].reduce((best, score) => (score.ochiai > best.ochiai ? score : best));
  }
  if (!reached.outside) return null;
  // With no failing test that runs any code, the failure lies in what runs outside the tests.
  if (used.size === 0) return { ochiai: functionAround(node) ? 0.7 : 0.5, reason: "runs before the failure" };

  const name = nameThatHolds(node);
  const ofUse = name === undefined ? undefined : used.get(name);
  if (ofUse) return { ochiai: 0.8 * ofUse, reason: `sets ${name ?? ""}, which a failing test reads` };
  return { ochiai: 0.1 / Math.sqrt(1 + reach.passing.length), reason: OUTSIDE };
}

/** A condition that every test runs is still suspect when it goes one way mostly in the failing ones. */
function scoresOfOutcomes(node: Node, reach: Reach): Score[] {
  const condition = node.closest(({ slot, role }) => slot === "condition" || role === "statement");
  const outcomes = condition?.slot === "condition" && condition.parent ? reach.outcomesOf(condition.parent) : [];
  return outcomes.flatMap((reached, index) =>
    reached.failing.length > 0
      ? [{ ochiai: ochiai(reached, reach), reason: `${String(index === 0)} in ${describe(reached, reach)}` }]
      : [],
  );
}

/** The variable or property that a node's value goes into. */
function nameThatHolds(node: Node): string | undefined {
  const holder = node.closest(({ kind }) => kind === "declarator" || kind === "assignment" || kind === "function");
  const target = holder?.kind === "function" ? undefined : (holder?.child("name") ?? holder?.child("left"));
  return /^[\w$#]+/.exec((target?.child("property") ?? target)?.text ?? "")?.[0];
}

/** Each name that failing tests read, with the best score of a place that reads it. */
function namesUsedByFailure(reach: Reach): Map<string, number> {
  const used = new Map<string, number>();
  const atLoadTime: Node[] = [];
  for (const node of reach.sources.flatMap(({ nodes }) => nodes)) {
    const reached = node.kind === "name" ? reach.of(node) : undefined;
    if (reached?.failing.length) used.set(node.text, Math.max(used.get(node.text) ?? 0, ochiai(reached, reach)));
    else if (reached?.outside && node.role === "value") atLoadTime.push(node);
  }
  // A constant may be made of others, as a pattern is of its parts.
  for (const node of atLoadTime.reverse()) {
    const ofHolder = used.get(nameThatHolds(node) ?? "");
    if (ofHolder && !used.has(node.text)) used.set(node.text, ofHolder);
  }
  return used;
}

const ochiai = ({ failing, passing }: Reached, reach: Reach): number =>
  failing.length / Math.sqrt(reach.failing.length * (failing.length + passing.length));

const describe = ({ failing, passing }: Reached, reach: Reach): string =>
  `${failing.length} of ${reach.failing.length} failing and ${passing.length} of ${reach.passing.length} passing tests`;
