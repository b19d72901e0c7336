import type { AuditEntry, Proposal, ProposalStore, StoredProposal } from "@dbg/proposal";
import { sql, type Kysely } from "kysely";
import { parseRecord } from "./errors.js";
import { replaceLesson } from "./lessons.js";
import type { Tables } from "./schema.js";

/** The queries behind a `ProposalStore`, in SQL that SQLite and PostgreSQL share. `name` is for messages. */
export function proposalQueries(db: Kysely<Tables>, name: string): Omit<ProposalStore, "exclusively"> {
  const parse = <T>(json: string): T => parseRecord<T>(json, name);
  const toProposal = ({ record, status }: Pick<Tables["proposals"], "record" | "status">): Proposal => ({
    ...parse<Proposal>(record),
    status,
  });

  return {
    insert: (proposal, entry) =>
      db.transaction().execute(async (transaction) => {
        const { id, project, fingerprint, status, createdAt } = proposal;
        const { numInsertedOrUpdatedRows } = await transaction
          .insertInto("proposals")
          .values({
            id,
            project,
            fingerprint,
            status,
            created_at: createdAt,
            record: JSON.stringify(proposal),
            journal: "{}",
          })
          .onConflict((conflict) => conflict.column("id").doNothing())
          .executeTakeFirstOrThrow();
        if (!numInsertedOrUpdatedRows) return false;
        await append(transaction, entry);
        return true;
      }),

    update: (id, { record, status, journal, entry, lesson }) =>
      db.transaction().execute(async (transaction) => {
        const columns = {
          status,
          journal: journal && JSON.stringify(journal),
          record: record && JSON.stringify(record),
        };
        if (status ?? journal ?? record)
          await transaction.updateTable("proposals").set(columns).where("id", "=", id).execute();
        if (entry) await append(transaction, entry);
        if (lesson !== undefined) await replaceLesson(transaction, id, lesson);
      }),

    async get(id) {
      const row = await db
        .selectFrom("proposals")
        .select(["record", "status", "journal"])
        .where("id", "=", id)
        .executeTakeFirst();
      return row ? { proposal: toProposal(row), journal: parse<StoredProposal["journal"]>(row.journal) } : null;
    },

    async idsStartingWith(prefix, limit) {
      // LIKE would take % and _ for wildcards, and ignores case in SQLite only.
      const start = sql<string>`substr(id, 1, ${sql.lit([...prefix].length)})`;
      const rows = await db
        .selectFrom("proposals")
        .select("id")
        .where(start, "=", prefix)
        .orderBy("id")
        .limit(limit)
        .execute();
      return rows.map(({ id }) => id);
    },

    async list({ status, limit }) {
      let query = db
        .selectFrom("proposals")
        .select(["record", "status"])
        .orderBy("created_at", "desc")
        .orderBy("seq", "desc");
      if (status !== undefined) query = query.where("status", "=", status);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.execute()).map(toProposal);
    },

    async audit(id) {
      let query = db.selectFrom("audit").select("entry").orderBy("seq");
      if (id !== undefined) query = query.where("proposal_id", "=", id);
      return (await query.execute()).map(({ entry }) => parse<AuditEntry>(entry));
    },
  };
}

async function append(db: Kysely<Tables>, entry: AuditEntry): Promise<void> {
  await db
    .insertInto("audit")
    .values({ proposal_id: entry.proposalId, entry: JSON.stringify(entry) })
    .execute();
}
