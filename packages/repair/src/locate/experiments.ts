import { createHash } from "node:crypto";
import { EXPERIMENT, insert, type Candidate } from "../candidate.js";
import { hasRoomBeside, quote, within } from "../families/guesses.js";
import { isPython, type SourceFile } from "../project/source-file.js";
import type { Evidence } from "../proposers/proposer.js";
import { rollback } from "../proposers/rollback.js";
import type { Kind, Node } from "../syntax/node.js";
import type { SuspectLine } from "./rank.js";
import type { Reach } from "./reach.js";

const MOST_CONDITIONS = 20;
const MOST_STATEMENTS = 20;
const LONGEST_VALUE = 200;

const PLAIN_DATA = new Set<Kind>(["number", "string", "boolean", "nothing", "list", "object", "entry", "parens"]);

/** A candidate that changes one thing to test its claim. */
export interface Experiment extends Candidate {
  readonly family: "forced-condition" | "skipped-statement" | "forced-value" | "reverted-hunk";
  /** The tag that its edit carries. */
  readonly probe: string;
  /** What a condition or an expression is made to come to. */
  readonly forced?: string;
}

export const isExperiment = (candidate: Candidate): candidate is Experiment =>
  candidate.proposer === EXPERIMENT && "probe" in candidate;

/** The tag of the probe that tests a claim. It is the same in every run. */
export const probeTag = (claim: string): string =>
  `[DEBUG-${createHash("sha256").update(claim).digest("hex").slice(0, 6)}]`;

/** Forces each suspect branch one way and the other. If the failure then goes, the branch was taken wrongly. */
export function forcedConditions(suspects: readonly SuspectLine[]): Experiment[] {
  const conditions = suspects.flatMap((suspect) =>
    suspect.nodes
      .filter(({ slot, parent }) => slot === "condition" && parent?.kind !== "loop")
      .map((node) => ({ suspect, node })),
  );
  return conditions.slice(0, MOST_CONDITIONS).flatMap(({ suspect, node }) =>
    suspect.source.language.tables.booleans.map((forced) => {
      const claim = `${placed(node, suspect)} should be ${forced} where the failure occurs`;
      const text = (tag: string): string =>
        isPython(suspect.source) ? `("${tag}" and ${forced})` : `${forced} /* ${tag} */`;
      return { ...rewriting(node, suspect, claim, text), family: "forced-condition", likelihood: 1, forced };
    }),
  );
}

/** Skips each suspect statement that a failing test runs. If the failure then goes, the statement may lack a guard. */
export function skippedStatements(suspects: readonly SuspectLine[], reach: Reach): Experiment[] {
  const statements = suspects.flatMap((suspect) =>
    suspect.nodes
      .filter((node) => canBeGuarded(node, suspect.source) && reach.of(node).failing.some(({ spawned }) => !spawned))
      .map((node) => ({ suspect, node })),
  );
  return statements.slice(0, MOST_STATEMENTS).map(({ suspect, node }) => {
    const { source } = suspect;
    const claim = `${placed(node, suspect)} should not run where the failure occurs`;
    const text = (tag: string): string => `${source.language.phrases.emptyStatement} ${comment(tag, source)}`;
    return { ...rewriting(node, suspect, claim, text), family: "skipped-statement", likelihood: 0.7 };
  });
}

/**
 * Works an expression out as before, and then goes on with another value. `why` ends the claim.
 * Null unless the value, which is text that a program printed, is plain data.
 */
export function forcedValue(suspect: SuspectLine, node: Node, forced: string, why: string): Experiment | null {
  const { source } = suspect;
  if (!isPlainData(forced, source)) return null;
  const claim = `${placed(node, suspect)} should be ${quote(forced)}, ${why}`;
  const text = (tag: string): string =>
    isPython(source)
      ? `((${node.text}), "${tag}", ${forced})[2]`
      : source.language.phrases.opening(`((${node.text}), ${forced} /* ${tag} */)`, node, source.text);
  return { ...rewriting(node, suspect, claim, text), family: "forced-value", likelihood: 0.7, forced };
}

/** Whether a candidate takes back a single hunk, and not one that wrote all of its file. */
export const isOneHunk = ({ family, edits: [edit, ...others], source }: Candidate): boolean =>
  family === "reverted-hunk" &&
  others.length === 0 &&
  (edit.text !== "" || edit.end - edit.start < source.text.trim().length);

/** Takes back each recent hunk that lies near a suspect, the most suspect first. */
export function revertedHunks(evidence: Evidence): Experiment[] {
  const hunks = rollback(evidence)().filter(isOneHunk);
  return hunks.map((candidate) => {
    const { source, edits, claim } = candidate;
    const probe = probeTag(claim);
    const mark = insert(source.text.length, `\n${comment(probe, source)}\n`);
    return { ...candidate, edits: [edits[0], mark], proposer: EXPERIMENT, family: "reverted-hunk", probe };
  });
}

function rewriting(
  node: Node,
  { source, line, score }: SuspectLine,
  claim: string,
  text: (tag: string) => string,
): Omit<Experiment, "family" | "likelihood"> {
  const probe = probeTag(claim);
  const edit = within(node, node, text(probe));
  return { source, edits: [edit], proposer: EXPERIMENT, claim, line, suspicion: score, probe };
}

const placed = (node: Node, { source, line }: SuspectLine): string => `${quote(node.text)} at ${source.path}:${line}`;

const comment = (text: string, source: SourceFile): string => (isPython(source) ? `# ${text}` : `/* ${text} */`);

/** Whether a text is one literal, which runs no code, and not a description that was cut short. */
function isPlainData(text: string, { language, path }: SourceFile): boolean {
  if (text.length > LONGEST_VALUE || /[\n\r…]/.test(text)) return false;
  const opening = "value = (";
  const nodes = language.parse(path, `${opening}${text})`)?.descendants() ?? [];
  const inside = nodes.filter(({ start }) => start >= opening.length);
  const isPlain = ({ kind, slot, role, operator }: Node): boolean =>
    PLAIN_DATA.has(kind) || (kind === "unary" && operator?.text === "-") || (slot === "key" && role === "part");
  return inside[0]?.text === text && inside.every(isPlain);
}

function canBeGuarded(node: Node, { language }: SourceFile): boolean {
  const isAction = node.kind === "expression-statement" || node.kind === "jump";
  // Where a statement stands alone in a branch, that branch's condition is the one to change.
  const { parent } = node;
  const branch = parent?.kind === "block" && parent.children.length === 1 ? parent : node;
  const isWholeBranch = branch.slot === "then" && !branch.parent?.child("else");
  const hasRoom = hasRoomBeside(node, { language });
  return isAction && hasRoom && !isWholeBranch && !node.text.includes("\n") && language.probes.canSwitch(node);
}
