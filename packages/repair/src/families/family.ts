import type { Edit } from "../candidate.js";
import type { Language } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import type { Vocabulary } from "./vocabulary.js";

/** One kind of mistake, and the edits that would mend it. */
export interface EditFamily {
  readonly name: string;
  /** Called with each node of a suspect line that the failure reaches. */
  propose(node: Node, context: Context): Iterable<Guess>;
}

export interface Context {
  readonly source: SourceFile;
  readonly language: Language;
  readonly vocabulary: Vocabulary;
}

export interface Guess {
  readonly edits: readonly [Edit, ...Edit[]];
  readonly claim: string;
  readonly traits: Traits;
}

/**
 * What sets a guess apart from the others of its family: first the rule that made it, then what speaks for or against
 * it. A family gives no numbers. What each trait is worth is counted in real fixes.
 */
export type Traits = readonly [rule: string, ...more: (string | false)[]];
