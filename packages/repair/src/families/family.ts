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
  /** How usual the mistake is, from 0 to 1. It orders the search, and weighs patches that pass against each other. */
  readonly likelihood: number;
}
