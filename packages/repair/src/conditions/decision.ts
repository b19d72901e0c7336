import { EXPERIMENT, type Candidate, type Edit } from "../candidate.js";
import { within } from "../families/guesses.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { fitted, type Code } from "../syntax/phrase.js";
import type { Dialect } from "./dialects/dialect.js";
import { javascript } from "./dialects/javascript.js";
import { python } from "./dialects/python.js";

/** A language without one gets no synthesised conditions. */
const DIALECTS: Readonly<Record<string, Dialect>> = { javascript, python };

/** A place where the code goes one of two ways: a condition, or a statement that a guard could skip. */
export interface Decision {
  readonly source: SourceFile;
  readonly dialect: Dialect;
  readonly node: Node;
  readonly line: number;
  readonly suspicion: number;
}

/** The decision that an experiment forced. Null for other candidates, and where a pass cannot be recorded. */
export function decisionOf({ proposer, family, source, edits, line, suspicion }: Candidate): Decision | null {
  const node = edits[0].anchor?.node;
  const dialect = DIALECTS[source.language.name];
  if (proposer !== EXPERIMENT || family === "forced-value" || !node || !dialect) return null;
  // The recorder works a condition out inside a function of its own, where these would mean something else.
  const isBound = node.role === "value" && /\b(await|yield)\b|:=|\bsuper\(/.test(node.text);
  return isBound ? null : { source, dialect, node, line, suspicion };
}

export const isGuard = ({ node }: Decision): boolean => node.role === "statement";

/** The edit after which `condition` decides. */
export function decidedBy(decision: Decision, condition: Code): Edit {
  const { source, node } = decision;
  const { phrases } = source.language;
  const text = isGuard(decision)
    ? phrases.guarded(condition, node.text, source.layoutAt(node))
    : phrases.opening(fitted(condition, node.needs), node, source.text);
  return within(node, node, text);
}
