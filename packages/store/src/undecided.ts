import type { Database } from "./database.js";

/** For each project. `docs/state.md` has the same number. */
const MOST_UNDECIDED = 200;

const ROWS_AT_ONCE = 500;

/** The key of the lock under which a project's proposals are decided on. */
export const decisionLockOf = (scope: string): string => scope && `decide ${scope}`;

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
