import { randomInt } from "node:crypto";
import { DbgError } from "@dbg/core";
import type { Proposal, ProposalStatus } from "./record.js";
import type { AuditEntry, ProposalStore, StoredProposal } from "./store.js";

const MATCHES_NAMED = 5;
const RECENT = 50;

/** An entry of this moment, with nothing to add. */
export function auditEntry(proposalId: string, action: AuditEntry["action"], actor: string): AuditEntry {
  return { proposalId, action, actor, at: new Date().toISOString(), reason: null, alternative: null, detail: null };
}

/** Keeps a new proposal. It never replaces one, which could be a patch that is waiting to be rolled back. */
export async function saveProposal(
  store: ProposalStore,
  proposal: Proposal,
  { actor }: { actor: string },
): Promise<void> {
  if (await store.insert(proposal, auditEntry(proposal.id, "created", actor))) return;
  throw new DbgError("duplicate_proposal", `There is already a proposal ${proposal.id}.`, {
    hint: "Give each proposal an id of its own from newProposalId().",
  });
}

/**
 * Like `saveProposal`, but an undecided proposal for the same failure, with the same patch or none, is brought up to date
 * in its place. Gives the proposal with the id that it is kept under.
 */
export function saveOrRenew(store: ProposalStore, proposal: Proposal, by: { actor: string }): Promise<Proposal> {
  const isDuplicate = ({ fingerprint, origin, remedy }: Proposal): boolean =>
    fingerprint === proposal.fingerprint &&
    origin.kind === "command" &&
    origin.cwd === proposal.origin.cwd &&
    (!remedy || remedy.patch.diff === proposal.remedy?.patch.diff);
  return store.exclusively(async () => {
    const duplicate = (await store.list({ status: "open", limit: RECENT })).find(isDuplicate);
    if (!duplicate || (await store.audit(duplicate.id)).length > 1)
      return saveProposal(store, proposal, by).then(() => proposal);
    const record = { ...proposal, id: duplicate.id };
    await store.update(duplicate.id, { record });
    return record;
  });
}

/** Finds a proposal by its id, or by a start of it that no other id has. */
export async function findProposal(store: ProposalStore, idOrPrefix: string): Promise<Proposal> {
  return (await findStored(store, idOrPrefix)).proposal;
}

/** Newest first. */
export function listProposals(
  store: ProposalStore,
  filter: { status?: ProposalStatus; limit?: number } = {},
): Promise<Proposal[]> {
  return store.list(filter);
}

/** What happened to one proposal or to all, oldest first. */
export async function auditTrail(store: ProposalStore, idOrPrefix?: string): Promise<AuditEntry[]> {
  return store.audit(idOrPrefix === undefined ? undefined : (await findProposal(store, idOrPrefix)).id);
}

export async function findStored(store: ProposalStore, idOrPrefix: string): Promise<StoredProposal> {
  const exact = await store.get(idOrPrefix);
  if (exact) return exact;

  // An unset shell variable must not stand for the only proposal.
  const ids = idOrPrefix === "" ? [] : await store.idsStartingWith(idOrPrefix, MATCHES_NAMED + 1);
  if (ids.length > 1) {
    const named = ids.slice(0, MATCHES_NAMED).join(", ") + (ids.length > MATCHES_NAMED ? " and more" : "");
    throw new DbgError("ambiguous_proposal", `Several proposals start with "${idOrPrefix}": ${named}.`, {
      hint: "Type more of the id.",
    });
  }
  const found = ids[0] === undefined ? null : await store.get(ids[0]);
  if (found) return found;
  throw new DbgError("unknown_proposal", `There is no proposal "${idOrPrefix}".`, {
    hint: "Run `dbg proposals list` to see the ids.",
  });
}

// Without i, l, o and u, which are misread.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 8;

/** Eight random letters and digits, such as `7f3ak2mq`. Any unique start of an id stands for it. */
export function newProposalId(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
}
