import type { Proposal } from "@dbg/proposal";
import { sql } from "kysely";
import { parseRecord, type Database } from "../database.js";
import { hasWords, mayHaveWords, pageOf, type Page, type PageRequest, type Searched } from "../paging.js";
import { laneOf, LockedRun } from "./locked-run.js";
import type { Attempt, Run, RunEnding, RunEvent, RunRequest, RunStatus } from "./types.js";

/** After so many, it is more likely the run that ends its workers. */
const MOST_LOSSES = 25;
const EVENTS_AT_ONCE = 1000;

/** Fixes that wait for a worker, are under way or have ended. Each ends once, whichever processes die. */
export class Runs {
  /** @internal */
  constructor(private readonly database: Database) {}

  /** Null, with nothing queued, if a run with the same `once` is still kept. */
  async add(request: RunRequest, { once }: { once?: string | undefined } = {}): Promise<Run | null> {
    const { db, queue } = this.database;
    const run: Run = {
      schemaVersion: 1,
      ...request,
      ...{ status: "queued", attempt: 0, losses: 0, cancelledBy: null, createdAt: new Date().toISOString() },
      ...{ startedAt: null, endedAt: null, outcome: null, title: null, proposal: null, error: null },
    };
    const { id, project, status } = run;
    await queue.prepare(laneOf(run));
    return db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("runs")
        .values({
          id,
          scope: project,
          status,
          once: once ?? null,
          job: "",
          beats: 0,
          events: 0,
          record: JSON.stringify(run),
        })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return null;
      const job = await queue.send(transaction, laneOf(run), id);
      await transaction.updateTable("runs").set({ job }).where("id", "=", id).execute();
      await (await LockedRun.lock(this.database, transaction, id))?.change({}, `Queued by ${run.actor}.`);
      return run;
    });
  }

  /** The next run for a worker that was started in `workTree`, now running. Null if none waits. */
  async take(workTree: string, { canClone = true }: { canClone?: boolean } = {}): Promise<Run | null> {
    const { db, queue } = this.database;
    const lanes = [laneOf({ workTree }), ...(canClone ? [laneOf({ workTree: null })] : [])];
    return db.transaction().execute(async (transaction) => {
      for (let id; (id = await queue.take(transaction, lanes));) {
        const locked = await LockedRun.lock(this.database, transaction, id);
        if (locked?.run.endedAt === null) return locked.start().then(() => locked.run);
        await locked?.dropJob();
      }
      return null;
    });
  }

  /** Adds events and says that the worker lives. Null if the attempt is no longer the worker's. */
  beat(attempt: Attempt, events: readonly object[]): Promise<Run | null> {
    return this.#during(attempt, (locked) => locked.note(events));
  }

  /** Null, with nothing changed, if the attempt is no longer the worker's. A cancelled run keeps no answer. */
  finish(attempt: Attempt, ending: RunEnding): Promise<Run | null> {
    return this.#during(attempt, (locked) =>
      locked.end(locked.run.cancelledBy === null ? ending : { status: "cancelled" }),
    );
  }

  /** For a worker that is shutting down. */
  giveBack(attempt: Attempt): Promise<Run | null> {
    return this.#during(attempt, (locked) =>
      locked.run.cancelledBy === null ? locked.requeue("Its worker was stopped.") : locked.end({ status: "cancelled" }),
    );
  }

  /** The running ones, each with a count that rises while its worker lives. */
  async pulses(): Promise<{ id: string; beats: number }[]> {
    return this.database.db.selectFrom("runs").select(["id", "beats"]).where("status", "=", "running").execute();
  }

  /** Takes a run from its worker, unless that has given a beat since. */
  reclaim({ id, beats }: { id: string; beats: number }): Promise<Run | null> {
    return this.#withLocked(id, async (locked) => {
      const { status, cancelledBy, losses } = locked.run;
      if (status !== "running" || locked.beats !== beats) return null;
      if (cancelledBy !== null) await locked.end({ status: "cancelled" });
      else if (losses + 1 < MOST_LOSSES) await locked.requeue("Its worker stopped answering.", losses + 1);
      else {
        const message = `Its worker stopped answering ${MOST_LOSSES} times.`;
        const hint = "See whether the project's command exhausts the workers' memory.";
        await locked.end({ status: "failed", error: { code: "worker_lost", message, hint } });
      }
      return locked.run;
    });
  }

  /** A waiting run ends at once, and a running one when its worker hears of it. One that has ended stays as it is. */
  cancel(id: string, actor: string): Promise<Run | null> {
    return this.#withLocked(id, async (locked) => {
      if (locked.run.endedAt !== null || locked.run.cancelledBy !== null) return locked.run;
      locked.run.cancelledBy = actor;
      await (locked.run.status === "queued" ? locked.end({ status: "cancelled" }) : locked.change({}, "Stopping."));
      return locked.run;
    });
  }

  async get(id: string): Promise<Run | null> {
    const row = await this.database.db.selectFrom("runs").select("record").where("id", "=", id).executeTakeFirst();
    return row ? this.#parse<Run>(row.record) : null;
  }

  /** The newest first. `patterns` keeps those that were started for one of these. */
  list({
    status,
    patterns,
    search = "",
    ...page
  }: PageRequest & Searched & { status?: RunStatus | undefined; patterns?: readonly string[] | undefined }): Promise<
    Page<Run>
  > {
    const all = this.database.db
      .selectFrom("runs")
      .select(["seq", "record"])
      .where(mayHaveWords(search, sql.ref("record")));
    return pageOf(
      status ? all.where("status", "=", status) : all,
      { seq: "number" },
      page,
      ({ record }) => this.#parse<Run>(record),
      // Not the command: it is shown with its secrets redacted, and a search would give them away letter by letter.
      (run) =>
        (patterns?.includes(run.pattern?.id ?? "") ?? true) &&
        hasWords(search, [run.id, run.status, run.actor, run.title, run.error?.message]),
    );
  }

  /** How many have not ended. */
  unfinished(): Promise<{ project: string; status: RunStatus; count: number }[]> {
    return this.database.db
      .selectFrom("runs")
      .select(({ fn }) => ["scope as project", "status", fn.countAll<number>().as("count")])
      .where("status", "in", ["queued", "running"])
      .groupBy(["scope", "status"])
      .execute();
  }

  /** Some of those after the one numbered `after`, in order. They are numbered from 1. */
  async events(id: string, after = 0): Promise<RunEvent[]> {
    const query = this.database.db.selectFrom("run_events").selectAll().where("run_id", "=", id);
    const rows = await query.where("number", ">", after).orderBy("number").limit(EVENTS_AT_ONCE).execute();
    return rows.map(({ number, event }) => ({ ...this.#parse<RunEvent>(event), number }));
  }

  /** What the latest run for each of a project's patterns found, by the pattern's id. */
  async answers(project: string): Promise<Map<string, Proposal>> {
    const query = this.database.db.selectFrom("runs").select(["record", "answer"]).where("scope", "=", project);
    const rows = await query.where("answer", "is not", null).orderBy("seq").execute();
    return new Map(
      rows.map(({ record, answer }) => [this.#parse<Run>(record).pattern?.id ?? "", this.#parse(answer ?? "")]),
    );
  }

  /** Deletes those that ended before a time, with their events. Their proposals stay. */
  async forgetBefore(time: string): Promise<void> {
    await this.database.db.transaction().execute(async (transaction) => {
      const old = transaction.selectFrom("runs").select("id").where("ended_at", "<", time);
      await transaction.deleteFrom("run_events").where("run_id", "in", old).execute();
      await transaction.deleteFrom("runs").where("ended_at", "<", time).execute();
    });
  }

  #during({ id, attempt }: Attempt, work: (locked: LockedRun) => Promise<void>): Promise<Run | null> {
    return this.#withLocked(id, async (locked) => {
      if (locked.run.status !== "running" || locked.run.attempt !== attempt) return null;
      await work(locked);
      return locked.run;
    });
  }

  #withLocked(id: string, work: (locked: LockedRun) => Promise<Run | null>): Promise<Run | null> {
    return this.database.db.transaction().execute(async (transaction) => {
      const locked = await LockedRun.lock(this.database, transaction, id);
      return locked && work(locked);
    });
  }

  #parse<T>(json: string): T {
    return parseRecord<T>(json, this.database.name);
  }
}
