import { overlap, type Candidate, type Edit } from "../candidate.js";
import { cached } from "../collections.js";
import type { SourceFile } from "../project/source-file.js";
import type { Evidence } from "../proposers/proposer.js";
import { contains, type Node } from "../syntax/node.js";
import { namesInScope } from "../syntax/queries.js";

const SHORTEST_COPY = 16;
const MOST_COPIES = 4;
const LEAST_LIKELIHOOD = 0.16;

type Surroundings = Pick<Evidence, "codebase" | "reach">;

/** Mends a mistake in its copies too: places in the file that read the same, and that no failing test runs. */
export function atCopies(candidates: readonly Candidate[], surroundings: Surroundings): Candidate[] {
  const copiesByNode = new Map<Node, Node[]>();
  return candidates.flatMap((candidate): Candidate | [] => {
    const [edit, second] = candidate.edits;
    if (second || edit.anchor?.at !== "node" || candidate.likelihood < LEAST_LIKELIHOOD) return [];
    const edited = edit.anchor.node;
    const passage = edited.closest(({ start, end, role }) => end - start >= SHORTEST_COPY || role === "statement");
    if (!passage || passage.text.length < SHORTEST_COPY || !contains(passage, edit)) return [];
    const copies = cached(copiesByNode, passage, () => copiesOf(passage, candidate.source, surroundings));
    if (copies.length === 0 || copies.length > MOST_COPIES) return [];

    const position = passage.descendants().indexOf(edited);
    const needed = namesInScope(edited).filter(({ name }) => edit.text.split(/[^\w$]+/).includes(name));
    const more = copies.flatMap((copy): Edit[] => {
      const node = copy.descendants()[position];
      const shift = copy.start - passage.start;
      const known = new Set(node ? namesInScope(node).map(({ name }) => name) : []);
      if (!node || node.needs !== edited.needs || needed.some(({ name }) => !known.has(name))) return [];
      return [{ start: edit.start + shift, end: edit.end + shift, text: edit.text, anchor: { node, at: "node" } }];
    });
    if (more.length === 0 || overlap([edit, ...more])) return [];
    const lines = more.map(({ start }) => candidate.source.lineAt(start)).join(", ");
    // A whole line that was copied has its mistake with it. A few like words may be right where they stand.
    const lineOf = (node: Node): string => candidate.source.lineText(candidate.source.lineAt(node.start)).trim();
    const isWholeLine = copies.every((copy) => lineOf(copy) === lineOf(passage));
    return {
      ...candidate,
      edits: [edit, ...more],
      family: "like-places",
      claim: `${candidate.claim}, and so in the same code on line ${lines}, which no failing test runs`,
      likelihood: Math.min(1, candidate.likelihood * (isWholeLine ? 1.02 : 0.8)),
    };
  });
}

function copiesOf(passage: Node, source: SourceFile, { codebase, reach }: Surroundings): Node[] {
  const { text } = passage;
  if (source.text.indexOf(text) === source.text.lastIndexOf(text)) return [];
  return source.nodes.filter(
    (node) =>
      node !== passage &&
      node.kind === passage.kind &&
      node.role === passage.role &&
      node.text === text &&
      reach.of(node).failing.length === 0 &&
      codebase.mayEdit(source, node),
  );
}
