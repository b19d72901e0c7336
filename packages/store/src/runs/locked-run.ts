import { createHash } from "node:crypto";
import { sql } from "kysely";
import { parseRecord, type Database, type Db } from "../database.js";
import { askForAnalysis } from "../logs.js";
import { insertProposal } from "../proposals.js";
import type { Run, RunEnding } from "./types.js";

export const laneOf = ({ workTree }: Pick<Run, "workTree">): string =>
  workTree === null ? "fixes" : `fixes-${createHash("sha256").update(workTree).digest("hex").slice(0, 16)}`;

/** A run whose row a transaction has locked. Each change of its status goes with its event and its job. */
export class LockedRun {
  private constructor(
    private readonly database: Database,
    private readonly transaction: Db,
    public run: Run,
    readonly beats: number,
    private readonly job: string,
  ) {}

  static async lock(database: Database, transaction: Db, id: string): Promise<LockedRun | null> {
    // A worker whose machine vanishes now would otherwise hold the row until TCP gives up, hours later.
    if (database.engine === "postgres")
      await sql`set local idle_in_transaction_session_timeout = '20s'`.execute(transaction);
    const query = transaction.selectFrom("runs").select(["record", "beats", "job"]).where("id", "=", id);
    // A transaction of SQLite's holds the whole database already.
    const row = await (database.engine === "postgres" ? query.forUpdate() : query).executeTakeFirst();
    if (!row) return null;
    return new LockedRun(database, transaction, parseRecord<Run>(row.record, database.name), row.beats, row.job);
  }

  start(): Promise<void> {
    const attempt = this.run.attempt + 1;
    const message = attempt === 1 ? "A worker has taken it." : `A worker has taken it again (attempt ${attempt}).`;
    return this.change({ status: "running", attempt, startedAt: now() }, message);
  }

  async requeue(message: string, losses = this.run.losses): Promise<void> {
    await this.database.queue.giveBack(this.transaction, laneOf(this.run), this.job);
    await this.change({ status: "queued", startedAt: null, losses }, message);
  }

  async end(ending: RunEnding): Promise<void> {
    // A waiting job is left for a worker to drop: one may hold it this moment, and be waiting for this row.
    if (this.run.status === "running") await this.dropJob();
    const ended = { status: ending.status, endedAt: now() };
    if (ending.status === "cancelled") return this.change(ended, `Cancelled by ${this.run.cancelledBy}.`);
    if (ending.status === "failed") return this.change({ ...ended, error: ending.error }, ending.error.message);

    const { outcome, title } = ending.answer;
    await this.change({ ...ended, outcome, title, proposal: await this.keep(ending) }, title);
  }

  dropJob(): Promise<void> {
    return this.database.queue.complete(this.transaction, laneOf(this.run), this.job);
  }

  async change(fields: Partial<Run>, message: string): Promise<void> {
    this.run = { ...this.run, ...fields };
    const { id, status, endedAt } = this.run;
    const columns = { status, ended_at: endedAt, record: JSON.stringify(this.run) };
    await this.transaction.updateTable("runs").set(columns).where("id", "=", id).execute();
    await this.note([{ type: "status", status, message }]);
  }

  /** Any note counts as a beat. */
  async note(events: readonly object[]): Promise<void> {
    const { id } = this.run;
    const counted = await this.transaction
      .updateTable("runs")
      .set((eb) => ({ beats: eb("beats", "+", 1), events: eb("events", "+", events.length) }))
      .where("id", "=", id)
      .returning("events")
      .executeTakeFirstOrThrow();
    const rows = events.map((event, at) => ({
      run_id: id,
      number: counted.events - events.length + at + 1,
      event: JSON.stringify({ at: now(), ...event }),
    }));
    if (rows.length > 0) await this.transaction.insertInto("run_events").values(rows).execute();
  }

  /** Resolves to the id of the proposal that shows the answer. */
  private async keep({ answer, into }: RunEnding & { status: "done" }): Promise<string | null> {
    const { id, project, actor } = this.run;
    if (into !== undefined) {
      const columns = { answer: JSON.stringify(answer) };
      await this.transaction.updateTable("runs").set(columns).where("id", "=", id).execute();
      await askForAnalysis(this.transaction, project);
      return into;
    }
    if (answer.outcome === "not_failing") return null;
    const entry = { proposalId: answer.id, actor, at: now(), reason: null, alternative: null, detail: `By run ${id}.` };
    const isKept = await insertProposal(this.transaction, project, answer, { ...entry, action: "created" });
    return isKept ? answer.id : null;
  }
}

const now = (): string => new Date().toISOString();
