import type { AuditEntry, Lesson, LessonStore, Proposal, ProposalStore, StoredProposal } from "@dbg/proposal";
import { sql } from "kysely";
import { parseRecord, type Database, type Db, type Tables } from "./database.js";
import { rankOf } from "./impact.js";

/** One project's proposals and lessons. */
export function projectStore(database: Database, scope: string): ProposalStore & LessonStore {
  const { db, name } = database;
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

    exclusively: (work) => database.withLock(decisionLockOf(scope), work),

    async lessons() {
      const query = db.selectFrom("lessons").select("record").where("scope", "=", scope);
      return (await query.orderBy("decided_at", "desc").orderBy("id").execute()).map(({ record }) =>
        parseRecord<Lesson>(record, name),
      );
    },

    addLessons: (lessons) =>
      db.transaction().execute(async (transaction) => {
        let added = 0;
        for (const lesson of lessons) {
          // An old export must not bring back an acceptance that was rolled back here since.
          const decided = transaction.selectFrom("proposals").select("id").where("id", "=", lesson.id);
          if (await decided.executeTakeFirst()) continue;
          const { id, ...columns } = rowOf(scope, lesson);
          const { numInsertedOrUpdatedRows } = await transaction
            .insertInto("lessons")
            .values({ id, ...columns })
            .onConflict((conflict) =>
              conflict.column("id").doUpdateSet(columns).where("lessons.decided_at", "<", lesson.decidedAt),
            )
            .executeTakeFirstOrThrow();
          if (numInsertedOrUpdatedRows) added++;
        }
        return added;
      }),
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

/** Sets what one proposal teaches; null for nothing. */
async function replaceLesson(db: Db, scope: string, id: string, lesson: Lesson | null): Promise<void> {
  await db.deleteFrom("lessons").where("id", "=", id).execute();
  if (lesson) await db.insertInto("lessons").values(rowOf(scope, lesson)).execute();
}

function rowOf(scope: string, lesson: Lesson): Tables["lessons"] {
  return { id: lesson.id, scope, decided_at: lesson.decidedAt, record: JSON.stringify(lesson) };
}

/** For each project. `docs/state.md` has the same number. */
const MOST_UNDECIDED = 200;

const ROWS_AT_ONCE = 500;

/** The key of the lock under which a project's proposals are decided on. */
const decisionLockOf = (scope: string): string => scope && `decide ${scope}`;

/** Deletes each project's oldest proposals past the limit, of those that nobody has tried to decide on. */
export async function forgetUndecided(database: Database): Promise<void> {
  const { db } = database;
  const undecided = db
    .selectFrom("proposals")
    .where("status", "=", "open")
    // A decision that was killed has written files, and only the journal knows how to put them back.
    .where("journal", "=", "{}")
    // Its one entry is that of its creation.
    .where(
      (eb) =>
        eb
          .selectFrom("audit")
          .select(({ fn }) => fn.countAll<number>().as("entries"))
          .whereRef("proposal_id", "=", "proposals.id"),
      "<=",
      1,
    );
  const crowded = await undecided
    .select("scope")
    .groupBy("scope")
    .having(({ fn }) => fn.countAll(), ">", MOST_UNDECIDED)
    .execute();

  for (const { scope } of crowded) {
    const own = undecided.select("seq").where("scope", "=", scope);
    const old = own.orderBy("seq", "desc").limit(ROWS_AT_ONCE).offset(MOST_UNDECIDED);
    // Or a proposal could go while its patch is being applied, and with it the way back.
    await database.withLock(decisionLockOf(scope), async () => {
      for (let isDone = false; !isDone;) {
        const { numDeletedRows } = await db.deleteFrom("proposals").where("seq", "in", old).executeTakeFirstOrThrow();
        isDone = numDeletedRows < ROWS_AT_ONCE;
      }
    });
  }
}
