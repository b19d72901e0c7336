import type { AuditEntry, Proposal, ProposalStore, StoredProposal } from "@dbg/proposal";
import { sql } from "kysely";
import type { Database, Db } from "./database.js";
import { parseRecord } from "./errors.js";
import { rankOf } from "./impact.js";
import { replaceLesson } from "./lessons.js";
import type { Tables } from "./schema.js";

/** The queries behind one project's `ProposalStore`. */
export function proposalQueries({ db, name }: Database, scope: string): Omit<ProposalStore, "exclusively"> {
  const own = db.selectFrom("proposals").where("scope", "=", scope);

  return {
    insert: (proposal, entry) =>
      db.transaction().execute((transaction) => insertProposal(transaction, scope, proposal, entry)),

    update: (id, { record, status, journal, entry, lesson }) =>
      db.transaction().execute(async (transaction) => {
        const columns = {
          status,
          journal: journal && JSON.stringify(journal),
          record: record && JSON.stringify(record),
          rank: record && rankOf(record),
        };
        if (status ?? journal ?? record)
          await transaction.updateTable("proposals").set(columns).where("id", "=", id).execute();
        if (entry) await append(transaction, scope, entry);
        if (lesson !== undefined) await replaceLesson(transaction, scope, id, lesson);
      }),

    async get(id) {
      const row = await own.select(["record", "status", "journal"]).where("id", "=", id).executeTakeFirst();
      if (!row) return null;
      return { proposal: toProposal(row, name), journal: parseRecord<StoredProposal["journal"]>(row.journal, name) };
    },

    async idsStartingWith(prefix, limit) {
      // LIKE would take % and _ for wildcards, and ignores case in SQLite only.
      const start = sql<string>`substr(id, 1, ${sql.lit([...prefix].length)})`;
      const rows = await own.select("id").where(start, "=", prefix).orderBy("id").limit(limit).execute();
      return rows.map(({ id }) => id);
    },

    async list({ status, limit }) {
      let query = own.select(["record", "status"]).orderBy("created_at", "desc").orderBy("seq", "desc");
      if (status !== undefined) query = query.where("status", "=", status);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.execute()).map((row) => toProposal(row, name));
    },

    async audit(id) {
      const all = db.selectFrom("audit").select(["scope", "entry"]).orderBy("seq");
      const rows = await (
        id === undefined ? all.where("scope", "=", scope) : all.where("proposal_id", "=", id)
      ).execute();
      return rows.filter((row) => row.scope === scope).map(({ entry }) => parseRecord<AuditEntry>(entry, name));
    },
  };
}

/** False, with nothing stored, if the id is taken. */
export async function insertProposal(db: Db, scope: string, proposal: Proposal, entry: AuditEntry): Promise<boolean> {
  const { id, project, fingerprint, status, createdAt } = proposal;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("proposals")
    .values({
      id,
      scope,
      project,
      fingerprint,
      status,
      rank: rankOf(proposal),
      created_at: createdAt,
      record: JSON.stringify(proposal),
      journal: "{}",
    })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return false;
  await append(db, scope, entry);
  return true;
}

export function toProposal({ record, status }: Pick<Tables["proposals"], "record" | "status">, name: string): Proposal {
  return { ...parseRecord<Proposal>(record, name), status };
}

async function append(db: Db, scope: string, entry: AuditEntry): Promise<void> {
  await db
    .insertInto("audit")
    .values({ scope, proposal_id: entry.proposalId, entry: JSON.stringify(entry) })
    .execute();
}
