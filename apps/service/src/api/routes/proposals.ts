import { hash } from "node:crypto";
import { DbgError, isDbgError } from "@dbg/core";
import {
  acceptProposal,
  branchOf,
  decisionsFrom,
  isStale,
  isUndone,
  rejectProposal,
  rollbackProposal,
  wasPushed,
  type AuditEntry,
  type Proposal,
  type ProposalStore,
} from "@dbg/proposal";
import type { InboxItem } from "@dbg/store";
import { z } from "zod";
import { keptPatterns } from "../../patterns.js";
import type { ServedProject } from "../../projects.js";
import type { Service } from "../../service.js";
import { projectKept, type Caller } from "../access.js";
import { next, proposalDetail, proposalStatus, proposalSummary, titledEntry } from "../shapes.js";
import type { ProposalDetail, ProposalSummary } from "../shapes.js";
import { name, named, operationsUnder, pageFor, paging, type Routes } from "./route.js";

/** What the caller had read of a proposal when it decided. */
const seen = z.strictObject({
  status: proposalStatus.optional().describe("Refuse, unless this is still the proposal's `status`."),
  decisions: z.int().min(0).optional().describe("The same for `decisions`, since a status can go and come back."),
  revision: z.string().min(1).max(100).optional().describe("The same for `revision`."),
});

const reason = z.string().max(2000).optional().describe("For the audit trail.");
const alternative = z.int().positive().optional().describe("Apply this one of the record's `alternatives`, from 1.");

const DECISIONS = [
  ["accept", acceptProposal, seen.extend({ reason, alternative }), "Patch the work tree, or push the branch"],
  ["reject", rejectProposal, seen.extend({ reason }), "Record that it is not wanted"],
  ["rollback", rollbackProposal, seen.extend({ reason }), "Take the patch back, or push its revert"],
] as const;

const operation = operationsUnder("proposals");

export const proposalRoutes: Routes = (api, service) => {
  const { store } = service;
  const params = z.object({ id: name });
  const response = { 200: proposalDetail };

  const order = "The inbox: the gravest first; then those with a fix, the more frequent, and the newer";
  const list = operation("read", "listProposals", order, {
    querystring: paging.extend({ status: proposalStatus.optional() }),
    response: { 200: z.object({ proposals: z.array(proposalSummary), next }) },
  });
  api.get("/v1/proposals", list, async ({ caller, query }) => {
    const page = await store.inbox.list({ ...pageFor(caller, query), status: query.status });
    const proposals = page.items.map((item) => summaryOf(named(service, item), service.projects.get(item.project)));
    return { proposals: await Promise.all(proposals), next: page.next };
  });

  const get = operation("read", "getProposal", "One proposal, whole", { params, response });
  api.get("/v1/proposals/:id", get, async ({ caller, params: { id } }) =>
    detailOf(service, await find(service, caller, id)),
  );

  for (const [verb, decide, body, summary] of DECISIONS) {
    api.post(
      `/v1/proposals/:id/${verb}`,
      {
        ...operation("approve", `${verb}Proposal`, summary, { params, body, response }),
        onError: ({ caller, params: { id } }, _reply, error) => auditForbidden(service, caller, id, verb, error),
      },
      async ({ caller, params: { id }, body: given }) => {
        const { key, source } = (await find(service, caller, id)).served;
        const place = "remote" in source ? source : { root: source.workTree.root, stateDir: source.workTree.stateDir };
        const precondition = (): Promise<void> => requireAsSeen(store.of(key), id, given);
        await decide(store.of(key), id, { ...given, ...place, actor: caller.actor, precondition });
        return detailOf(service, await find(service, caller, id));
      },
    );
  }

  const audit = operation("read", "listAudit", "The audit trail, the newest first", {
    querystring: paging.extend({ proposal: name.optional() }),
    response: { 200: z.object({ entries: z.array(titledEntry), next }) },
  });
  api.get("/v1/audit", audit, async ({ caller, query }) => {
    const page = await store.inbox.audit({ ...pageFor(caller, query), proposal: query.proposal });
    return { entries: page.items.map((entry) => named(service, entry)), next: page.next };
  });
};

type Found = InboxItem & { served: ServedProject };

async function find(service: Service, caller: Caller, id: string): Promise<Found> {
  const item = await service.store.inbox.get(id);
  const served = projectKept(service, caller, item?.project);
  if (item && served) return { ...item, project: served.name, served };
  throw new DbgError("unknown_proposal", `There is no proposal ${JSON.stringify(id)}.`, {
    hint: "Check the address, or search the inbox for it.",
  });
}

/** The other refusals are recorded by the decision itself, which this one never reaches. */
async function auditForbidden(service: Service, caller: Caller, id: string, verb: string, error: Error): Promise<void> {
  if (!isDbgError(error) || error.code !== "forbidden") return;
  const served = projectKept(service, caller, (await service.store.inbox.get(id))?.project);
  if (!served) return;
  const detail = `Could not ${verb.replace("rollback", "roll back")} (${error.code}): ${error.message}`;
  const entry = { proposalId: id, actor: caller.actor, at: new Date().toISOString(), reason: null, alternative: null };
  await service.store.of(served.key).update(id, { entry: { ...entry, action: "refused", detail } });
}

async function summaryOf(
  { project, impact, proposal }: InboxItem,
  served: ServedProject | undefined,
): Promise<ProposalSummary> {
  const { id, status, outcome, title, confidence, origin, remedy, analysis, createdAt } = proposal;
  const pattern = analysis?.patterns[0];
  return {
    ...{ id, project, status, outcome, title, impact, createdAt },
    confidence: confidence?.value ?? null,
    calibrated: confidence !== null && confidence.calibrated !== false,
    origin: origin.kind,
    hasPatch: remedy !== null,
    stale:
      served && "workTree" in served.source
        ? await isStale(proposal, served.source.workTree.root)
        : status !== "accepted" && proposal.stale === true,
    occurrences: pattern && pattern.type !== "performance_degradation" ? pattern.count : null,
  };
}

async function detailOf({ store }: Service, found: Found): Promise<ProposalDetail> {
  const { proposal, project } = found;
  const { key, source } = found.served;
  const patterns = proposal.analysis ? await keptPatterns(store, key) : [];
  const audit = await store.of(key).audit(proposal.id);
  const decided = audit.findLast(({ action }) => action === proposal.status);
  return {
    ...(await summaryOf(found, found.served)),
    alternative: audit.findLast(({ action }) => action === "accepted")?.alternative ?? null,
    undone: "workTree" in source && (await isUndone(store.of(key), proposal, source.workTree.root)),
    revertBranch: decided?.action === "rolled_back" && wasPushed(decided) ? branchOf(proposal.id) : null,
    record: proposal,
    allowed: decisionsFrom(proposal.status),
    revision: revisionOf(proposal),
    decisions: decisionsIn(audit).length,
    branch: "remote" in source ? branchOf(proposal.id) : null,
    patterns: patterns.filter((pattern) => pattern.proposal === proposal.id).map(({ id }) => id),
    audit: audit.map((entry) => ({ ...entry, project })),
  };
}

const revisionOf = ({ remedy, alternatives }: Proposal): string =>
  hash("sha256", JSON.stringify([remedy, ...alternatives].map((one) => one?.patch.diff))).slice(0, 16);

const decisionsIn = (audit: AuditEntry[]): AuditEntry[] =>
  audit.filter(({ action }) => proposalStatus.safeParse(action).success);

/** Nobody acts over a decision, or on a patch, that they have not seen. The caller holds the decision's lock. */
async function requireAsSeen(
  store: ProposalStore,
  id: string,
  { status, decisions, revision }: z.infer<typeof seen>,
): Promise<void> {
  const { proposal } = (await store.get(id)) ?? {};
  if (!proposal) return;
  const made = decisionsIn(await store.audit(id));
  if ((status ?? proposal.status) !== proposal.status || (decisions ?? made.length) !== made.length) {
    const last = made.at(-1);
    const now = last ? `was ${last.action.replace("_", " ")} by ${last.actor} meanwhile` : `is ${proposal.status}`;
    throw new DbgError("wrong_status", `Proposal ${id} ${now}.`, { hint: "Nothing was changed. Read it again." });
  }
  if (revision === undefined || revision === revisionOf(proposal)) return;
  throw new DbgError("changed_proposal", `The patch of proposal ${id} has changed since you read it.`, {
    hint: "Nothing was changed. Read it again.",
  });
}
