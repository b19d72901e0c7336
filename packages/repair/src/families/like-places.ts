import { overlap, type Candidate, type Edit } from "../candidate.js";
import { groupBy } from "../collections.js";
import { bodyAround } from "../syntax/queries.js";

const MOST_PLACES = 8;
const LEAST_LIKELIHOOD = { inFile: 0.16, inFunction: 0.1 };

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
