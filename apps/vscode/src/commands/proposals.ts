import type { Decided, Shown, Summary } from "../cli/json.js";
import { changesOf, choiceOf, parseDiff } from "../patch.js";
import { askAlternative, askProposal } from "../editor/ask.js";
import { confirm, notify } from "../editor/notify.js";
import { dbg, type Session, type Target } from "../editor/session.js";
import { refuseUnsaved } from "../editor/unsaved.js";
import { caveats, checkLine, confidenceLine } from "../words.js";

const hasPatch = ({ outcome }: Summary): boolean => outcome === "fixed" || outcome === "partial";
const canApply = (found: Summary): boolean => hasPatch(found) && found.status !== "accepted";

export async function preview(session: Session, given?: Target): Promise<void> {
  const target = given ?? (await askProposal(session, "preview", canApply));
  const proposal = await show(session, target);
  const alternative = given ? given.alternative : await askAlternative(proposal);
  const changes = changesOf(target.folder, proposal, alternative);
  const label = ["dbg patch", ...caveats(proposal, alternative).map((caveat) => caveat.label)].join(", ");
  await session.previews.open({ ...target, alternative }, changes, label);
}

export async function apply(session: Session, given?: Target): Promise<void> {
  const target = given ?? (await askProposal(session, "apply", canApply));
  const { folder, id, alternative } = target;
  const proposal = await show(session, target);
  const { claim, patch, checks } = choiceOf(proposal, alternative);

  const warnings = caveats(proposal, alternative).map(({ detail }) => detail);
  if (warnings.length > 0) {
    const proof = [...checks.map(checkLine), ...(alternative ? [] : [confidenceLine(proposal)])];
    await confirm("Apply this patch anyway?", [claim, "", ...warnings, "", ...proof], "Apply Anyway");
  }
  refuseUnsaved(folder, filesOf(patch));
  const which = alternative ? ["--alternative", String(alternative)] : [];
  const { files } = await dbg<Decided>(session, folder, ["proposals", "accept", id, ...which]);

  session.suspects.clear(folder);
  await session.previews.close(target);
  notify("Information", `Applied the patch to ${files.join(", ")}.`, { "Roll Back": ["dbg.rollback", target] });
}

export async function reject(session: Session, given?: Target): Promise<void> {
  const target = given ?? (await askProposal(session, "reject", ({ status }) => status === "open"));
  await dbg<Decided>(session, target.folder, ["proposals", "reject", target.id]);
  session.suspects.withdraw(target);
  await session.previews.close(target);
  notify("Information", `Rejected proposal ${target.id}. Your files are unchanged.`);
}

export async function rollback(session: Session, given?: Target): Promise<void> {
  const isApplied = (found: Summary): boolean => hasPatch(found) && found.status === "accepted";
  const target = given ?? (await askProposal(session, "roll back", isApplied));
  const proposal = await show(session, target);
  refuseUnsaved(target.folder, filesOf(choiceOf(proposal, proposal.alternative).patch));
  const { files } = await dbg<Decided>(session, target.folder, ["proposals", "rollback", target.id]);
  notify("Information", `Rolled back the patch to ${files.join(", ")}.`);
}

function show(session: Session, { folder, id }: Target): Promise<Shown> {
  return dbg<Shown>(session, folder, ["proposals", "show", id]);
}

function filesOf(patch: string): string[] {
  return parseDiff(patch).map(({ file }) => file);
}
