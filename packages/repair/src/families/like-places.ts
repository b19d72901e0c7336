import { overlap, type Candidate, type Edit } from "../candidate.js";
import { cached, groupBy } from "../collections.js";
import type { SourceFile } from "../project/source-file.js";
import type { Evidence } from "../proposers/proposer.js";
import { contains, type Node } from "../syntax/node.js";
import { bodyAround, namesInScope } from "../syntax/queries.js";

const MOST_PLACES = 8;
const LEAST_LIKELIHOOD = { inFile: 0.16, inFunction: 0.1 };
const SHORTEST_COPY = 16;
const MOST_COPIES = 4;

/**
 * Mends a mistake that was copied: makes one edit at every place that reads the same, in a function or, where the code around it does too, in the file. Where two edits
 * undo each other, as `true` for `false` and the reverse, it also makes both.
 */
export function atLikePlaces(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter(
    ({ edits, likelihood }) =>
      edits.length === 1 && likelihood >= LEAST_LIKELIHOOD.inFile && edits[0].anchor?.at === "node",
  );
  const groups = groupBy(likely, (candidate) => {
    const { before, after } = changeOf(candidate);
    const around = candidate.edits[0].anchor?.node.parent?.text.slice(0, 80);
    return JSON.stringify([candidate.source.path, before, after, around]);
  });
  const inFile = [...groups.values()].filter((group) => new Set(group.map((one) => changeOf(one).scope)).size > 1);
  return [...inOneFunction(candidates), ...inFile.flatMap((group) => joined(group, `, in ${group.length} places`))];
}

function inOneFunction(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter((one) => one.edits.length === 1 && one.likelihood >= LEAST_LIKELIHOOD.inFunction);
  const groups = groupBy(likely, (candidate) => JSON.stringify(Object.values(changeOf(candidate))));

  return [...groups.values()].flatMap((group) => {
    const { scope, before, after } = changeOf(group[0] as Candidate);
    const reverse =
      before < after && group.length <= 2 ? (groups.get(JSON.stringify([scope, after, before])) ?? []) : [];
    // A mistake in one kind of place is not that mistake in another: `i` as an index, and `i` in a sum.
    const alike = [...groupBy(group, ({ edits: [{ anchor }] }) => anchor?.node.parent?.kind).values()];
    return [
      ...[group, ...(alike.length > 1 ? alike : [])].flatMap((some) => joined(some, `, in ${some.length} places`)),
      ...(reverse.length <= 2 && reverse.length > 0
        ? joined([...group, ...reverse], ", and the other way round where that stands")
        : []),
    ];
  });
}

function changeOf({ source, edits: [edit], family }: Candidate): { scope: string; before: string; after: string } {
  const scope = `${source.path} ${family} ${edit.anchor ? bodyAround(edit.anchor.node).start : ""} ${edit.anchor?.at ?? ""}`;
  const before = edit.start === edit.end ? (edit.anchor?.node.text ?? "") : source.text.slice(edit.start, edit.end);
  return { scope, before, after: edit.text };
}

function joined(candidates: readonly Candidate[], remark: string): Candidate[] {
  const [first, ...others] = candidates;
  const edits = candidates.flatMap((candidate) => candidate.edits);
  if (!first || others.length === 0 || edits.length > MOST_PLACES || overlap(edits)) return [];
  const likelihood = 0.85 * Math.min(...candidates.map((candidate) => candidate.likelihood));
  return [
    { ...first, edits: edits as [Edit, ...Edit[]], family: "like-places", claim: first.claim + remark, likelihood },
  ];
}

/** Mends a mistake in its copies too: places in the file that read the same, and that no failing test runs. */
export function atCopies(candidates: readonly Candidate[], evidence: Evidence): Candidate[] {
  const copiesByNode = new Map<Node, Node[]>();
  return candidates.flatMap((candidate): Candidate | [] => {
    const [edit, second] = candidate.edits;
    if (second || edit.anchor?.at !== "node" || candidate.likelihood < LEAST_LIKELIHOOD.inFile) return [];
    const edited = edit.anchor.node;
    const passage = edited.closest(({ start, end, role }) => end - start >= SHORTEST_COPY || role === "statement");
    if (!passage || passage.text.length < SHORTEST_COPY || !contains(passage, edit)) return [];
    const copies = cached(copiesByNode, passage, () => copiesOf(passage, candidate.source, evidence));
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

function copiesOf(passage: Node, source: SourceFile, { codebase, reach }: Evidence): Node[] {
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
