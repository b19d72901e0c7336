import { parseRecord, type Database, type Db, type Tables } from "./database.js";
import { laneOf } from "./runs/locked-run.js";
import type { Run } from "./runs/types.js";

/** How many were added. */
export interface Copied {
  proposals: number;
  lessons: number;
  runs: number;
  /** The projects whose logs were copied, and those whose were not, since the target has logs of its own for them. */
  logs: string[];
  logsLeft: string[];
}

type Row = Record<string, unknown>;

const ROWS_AT_ONCE = 200;

export async function copyAll(source: Database, target: Database, project: string): Promise<Copied> {
  for (const { record } of await source.db.selectFrom("runs").select("record").where("ended_at", "is", null).execute())
    await target.queue.prepare(laneOf(parseRecord<Run>(record, source.name)));
  // The source's transaction holds it still, so that no batch is seen both waiting and folded.
  return source.db.transaction().execute((from) =>
    target.db.transaction().execute(async (to) => {
      /** Resolves to the ids of the rows that were new. `change` gives null to leave one out. */
      const copy = async (table: keyof Tables, change = (row: Row): Row | null => row): Promise<Set<unknown>> => {
        const added = new Set<unknown>();
        for await (const { seq: _seq, ...stored } of rowsOf(from, table)) {
          const row = change(stored.scope === "" ? { ...stored, scope: project } : stored);
          const insert = row && to.insertInto(table).values(row);
          const result = await insert?.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
          if (result?.numInsertedOrUpdatedRows) added.add(row?.id);
        }
        return added;
      };

      const all = new Set<unknown>();
      const proposals = await copy("proposals", (row) => (all.add(row.id), row));
      await copy("audit", (row) => (proposals.has(row.proposal_id) ? row : null));
      // The target may have withdrawn the lesson of a proposal that it has had for a while.
      const lessons = await copy("lessons", (row) => (all.has(row.id) && !proposals.has(row.id) ? null : row));

      const held = await projectsWithLogs(from, project);
      const taken = await projectsWithLogs(to, "");
      for (const table of ["logs", "batches", "patterns"] as const)
        await copy(table, (row) => (taken.includes(String(row.scope)) ? null : row));

      const unfinished: Run[] = [];
      const runs = await copy("runs", (row) => {
        const run = { ...parseRecord<Run>(String(row.record), source.name), project: String(row.scope) };
        if (run.endedAt === null) unfinished.push(Object.assign(run, { status: "queued", startedAt: null }));
        return { ...row, status: run.status, record: JSON.stringify(run) };
      });
      await copy("run_events", (row) => (runs.has(row.run_id) ? row : null));
      for (const run of unfinished.filter(({ id }) => runs.has(id))) {
        const job = await target.queue.send(to, laneOf(run), run.id);
        await to.updateTable("runs").set({ job }).where("id", "=", run.id).execute();
      }

      return {
        ...{ proposals: proposals.size, lessons: lessons.size, runs: runs.size },
        logs: held.filter((one) => !taken.includes(one)),
        logsLeft: held.filter((one) => taken.includes(one)),
      };
    }),
  );
}

const ORDER: Partial<Record<keyof Tables, string[]>> = {
  lessons: ["id"],
  logs: ["scope"],
  patterns: ["scope", "id"],
  run_events: ["run_id", "number"],
};

async function* rowsOf(db: Db, table: keyof Tables): AsyncGenerator<Row> {
  let query = db.selectFrom(table).selectAll().limit(ROWS_AT_ONCE);
  for (const column of ORDER[table] ?? ["seq"]) query = query.orderBy(db.dynamic.ref(column));
  for (let offset = 0; ; offset += ROWS_AT_ONCE) {
    const rows = await query.offset(offset).execute();
    yield* rows;
    if (rows.length < ROWS_AT_ONCE) return;
  }
}

async function projectsWithLogs(db: Db, ownName: string): Promise<string[]> {
  const rows = await db.selectFrom("logs").select("scope").union(db.selectFrom("batches").select("scope")).execute();
  return rows.map(({ scope }) => scope || ownName);
}
