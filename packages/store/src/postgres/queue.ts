import { CompiledQuery } from "kysely";
import PgBoss from "pg-boss";
import type { Db, Queue } from "../database.js";

/** A run's beats say when its worker has gone, and its record when to give up, so pg-boss's own limits lie far off. */
const JOB = { expireInHours: 23, retryLimit: 1_000_000, retentionDays: 3650 };

/** pg-boss, in its own schema. The caller holds the lock of migrations. */
export async function startQueue(db: Db): Promise<Queue & { stop(): Promise<void> }> {
  const boss = new PgBoss({ db: within(db).db, schema: "dbg_jobs", schedule: false });
  // Only its housekeeping reports here, and that is tried again.
  boss.on("error", () => {});
  await boss.start();
  const prepared = new Set<string>();

  return {
    async prepare(lane) {
      if (!prepared.has(lane)) await boss.createQueue(lane);
      prepared.add(lane);
    },
    send: async (transaction, lane, runId) =>
      (await boss.send(lane, { runId }, { ...JOB, ...within(transaction) })) as string,
    async take(transaction, lanes) {
      for (const lane of lanes) {
        const [job] = await boss.fetch<{ runId: string }>(lane, within(transaction));
        if (job) return job.data.runId;
      }
      return undefined;
    },
    giveBack: (transaction, lane, job) => boss.fail(lane, job, {}, within(transaction)),
    complete: (transaction, lane, job) => boss.complete(lane, job, {}, within(transaction)),
    stop: () => boss.stop({ graceful: false }),
  };
}

function within(db: Db): { db: PgBoss.Db } {
  return {
    db: { executeSql: (text: string, values: unknown[] = []) => db.executeQuery(CompiledQuery.raw(text, values)) },
  };
}
