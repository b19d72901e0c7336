import type { AuditEntry, Impact, Proposal, ProposalStatus } from "@dbg/proposal";
import { sql } from "kysely";
import { parseRecord, type Database, type Tables } from "./database.js";
import { impactOfRank } from "./impact.js";
import { hasWords, mayHaveWords, pageOf, type Page, type PageRequest, type Searched } from "./paging.js";
import { toProposal } from "./proposals.js";

export interface InboxItem {
  project: string;
  impact: Impact;
  proposal: Proposal;
}

const COLUMNS = ["seq", "scope", "rank", "record", "status"] as const;

/** Proposals and their audit trail, across projects. */
export class Inbox {
  /** @internal */
  constructor(private readonly database: Database) {}

  /** The gravest first; then those with a verified fix, the more frequent, and the newer. */
  list({
    status,
    search = "",
    ...page
  }: PageRequest & Searched & { status?: ProposalStatus | undefined }): Promise<Page<InboxItem>> {
    const all = this.database.db
      .selectFrom("proposals")
      .select(COLUMNS)
      .where(mayHaveWords(search, sql.ref("record")));
    return pageOf(
      status ? all.where("status", "=", status) : all,
      { rank: "number", seq: "number" },
      page,
      (row) => this.#toItem(row),
      ({ proposal }) => hasWords(search, textsOf(proposal)),
    );
  }

  /** Those that have a proposal. */
  async projects(): Promise<string[]> {
    const rows = await this.database.db.selectFrom("proposals").select("scope").distinct().execute();
    return rows.map(({ scope }) => scope);
  }

  async get(id: string): Promise<InboxItem | null> {
    const row = await this.database.db.selectFrom("proposals").select(COLUMNS).where("id", "=", id).executeTakeFirst();
    return row ? this.#toItem(row) : null;
  }

  /** The newest first, each with its proposal's present title. */
  audit({
    proposal,
    search = "",
    ...page
  }: PageRequest & Searched & { proposal?: string | undefined }): Promise<
    Page<AuditEntry & { project: string; title: string }>
  > {
    const { db, name } = this.database;
    const own = db.selectFrom("proposals").select("record").where("id", "=", sql.ref<string>("audit.proposal_id"));
    const record = sql<string>`coalesce(${own}, '{}')`;
    const all = db
      .selectFrom("audit")
      .select(["seq", "scope", "entry", record.as("record")])
      .where(mayHaveWords(search, sql`entry || ${record}`));
    return pageOf(
      proposal === undefined ? all : all.where("proposal_id", "=", proposal),
      { seq: "number" },
      page,
      (row) => ({
        ...parseRecord<AuditEntry>(row.entry, name),
        project: row.scope,
        title: parseRecord<Partial<Proposal>>(row.record, name).title ?? "",
      }),
      ({ proposalId, title, action, actor, reason, detail }) =>
        hasWords(search, [proposalId, title, action, actor, reason, detail]),
    );
  }

  #toItem(row: Pick<Tables["proposals"], "scope" | "rank" | "record" | "status">): InboxItem {
    return { project: row.scope, impact: impactOfRank(row.rank), proposal: toProposal(row, this.database.name) };
  }
}

const textsOf = ({ id, title, origin, remedy, analysis }: Proposal): (string | null | undefined)[] => [
  id,
  title,
  origin.command.join(" "),
  analysis?.location?.file,
  ...(remedy?.patch.files.map(({ file }) => file) ?? []),
  ...(analysis?.patterns.flatMap(({ agent, error_type, message }) => [agent, error_type, message]) ?? []),
];
