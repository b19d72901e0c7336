import {
  acceptProposal,
  auditTrail,
  findProposal,
  isStale,
  isUndone,
  listProposals,
  rejectProposal,
  rollbackProposal,
} from "@dbg/proposal";
import type { Answer, Context } from "../commands/command.js";
import { UsageError } from "../parse.js";
import {
  auditReport,
  decidedRemedy,
  decisionReport,
  listReport,
  patchAnswer,
  showAnswer,
  testAnswer,
} from "../report/stored.js";
import { summaryJson } from "../report/formats.js";

import { count, oneOf } from "../settings/values.js";
import { currentActor, withStoreIfAny, withStoreOf } from "../store.js";
import { answer, flagOf } from "./shared.js";

export async function list(context: Context): Promise<Answer> {
  const { project, view } = context;
  const status = flagOf(context, "status", oneOf("open", "accepted", "rejected", "rolled_back"));
  const found = (await withStoreIfAny(project, (store) => listProposals(store, { status }))) ?? [];
  const listed = await Promise.all(found.map(async (one) => ({ ...one, stale: await isStale(one, project.root) })));
  const proposals = listed.map((one) => ({ ...summaryJson(one), stale: one.stale }));
  return answer({ proposals }, () => listReport(listed, status, view));
}

export async function show(context: Context): Promise<Answer> {
  const { project, flags, view } = context;
  const [id = ""] = context.operands;
  const alternative = flagOf(context, "alternative", count);
  if (flags.test && (flags.patch || alternative))
    throw new UsageError("--test cannot be combined with --patch or --alternative.", "Ask for one diff at a time.");
  return withStoreOf(project, id, async (store) => {
    const proposal = await findProposal(store, id);
    if (flags.test) return testAnswer(proposal, view);
    if (flags.patch || alternative) return patchAnswer(proposal, alternative, view);
    const fit = { stale: await isStale(proposal, project.root), undone: await isUndone(store, proposal, project.root) };
    return showAnswer(proposal, await auditTrail(store, proposal.id), fit, context);
  });
}

export async function audit({ project, view, operands: [id] }: Context): Promise<Answer> {
  const entries =
    id === undefined
      ? ((await withStoreIfAny(project, (store) => auditTrail(store))) ?? [])
      : await withStoreOf(project, id, (store) => auditTrail(store, id));
  return answer({ audit: entries }, () => auditReport(entries, view));
}

export const accept = (context: Context): Promise<Answer> => decide(acceptProposal, context);
export const reject = (context: Context): Promise<Answer> => decide(rejectProposal, context);
export const rollback = (context: Context): Promise<Answer> => decide(rollbackProposal, context);

function decide(call: typeof acceptProposal, context: Context): Promise<Answer> {
  const { project, flags, interrupts, view } = context;
  const [id = ""] = context.operands;
  const options = {
    root: project.root,
    stateDir: project.stateDir,
    actor: currentActor(),
    reason: typeof flags.reason === "string" ? flags.reason : undefined,
    alternative: flagOf(context, "alternative", count),
  };
  return withStoreOf(project, id, async (store) => {
    const proposal = await interrupts.uninterrupted(() => call(store, id, options));
    const trail = await auditTrail(store, proposal.id);
    const { alternative, remedy } = decidedRemedy(proposal, trail);
    const files = trail.at(-1)?.files ?? remedy?.patch.files.map(({ file }) => file) ?? [];
    return answer({ ...summaryJson(proposal), alternative, files }, () =>
      decisionReport(proposal, remedy, view, files),
    );
  });
}
