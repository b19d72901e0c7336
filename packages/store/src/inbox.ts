import type { AuditEntry, Impact, Proposal, ProposalStatus } from "@dbg/proposal";
import type { Database } from "./database.js";
import { parseRecord } from "./errors.js";
import { impactOfRank } from "./impact.js";
import { pageOf, type Page, type PageRequest } from "./paging.js";
import { toProposal } from "./proposals.js";
import type { Tables } from "./schema.js";

export interface InboxItem {
  project: string;
  impact: Impact;
  proposal: Proposal;
}

const COLUMNS = ["seq", "scope", "rank", "record", "status"] as const;

/** Proposals and their audit trail, across projects. */
export class Inbox {
  readonly #database: Database;

  /** @internal */
  constructor(database: Database) {
    this.#database = database;
  }

  /** The gravest first; then those with a verified fix, the more frequent, and the newer. */
  list({ status, ...page }: PageRequest & { status?: ProposalStatus | undefined }): Promise<Page<InboxItem>> {
    const all = this.#database.db.selectFrom("proposals").select(COLUMNS);
    const query = status ? all.where("status", "=", status) : all;
    return pageOf(query, { rank: "number", seq: "number" }, page, (row) => this.#toItem(row));
  }

  /** Those that have a proposal. */
  async projects(): Promise<string[]> {
    return (await this.#database.db.selectFrom("proposals").select("scope").distinct().execute()).map(
      ({ scope }) => scope,
    );
  }

  async get(id: string): Promise<InboxItem | null> {
    const row = await this.#database.db.selectFrom("proposals").select(COLUMNS).where("id", "=", id).executeTakeFirst();
    return row ? this.#toItem(row) : null;
  }

  /** The newest first. */
  audit({
    proposal,
    ...page
  }: PageRequest & { proposal?: string | undefined }): Promise<Page<AuditEntry & { project: string }>> {
    const { db, name } = this.#database;
    const all = db.selectFrom("audit").select(["seq", "scope", "entry"]);
    const query = proposal === undefined ? all : all.where("proposal_id", "=", proposal);
    return pageOf(query, { seq: "number" }, page, ({ entry, scope }) => ({
      ...parseRecord<AuditEntry>(entry, name),
      project: scope,
    }));
  }

  #toItem(row: Pick<Tables["proposals"], "scope" | "rank" | "record" | "status">): InboxItem {
    return { project: row.scope, impact: impactOfRank(row.rank), proposal: toProposal(row, this.#database.name) };
  }
}
