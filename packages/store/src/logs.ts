import type { LogPattern } from "@dbg/proposal";
import { parseRecord, type Database, type Db } from "./database.js";
import { rankOfImpact } from "./impact.js";
import { hasWords, pageOf, type Page, type PageRequest, type Searched } from "./paging.js";

export interface KeptPattern extends LogPattern {
  id: string;
  /** The ids that it had before its template widened. */
  aliases?: string[] | undefined;
  proposal: string | null;
  /** What `series` covers. */
  range: { start: string; end: string };
  samples: { at: string; text: string }[];
}

/** Where a project's analysis stands. */
export interface LogStatus {
  /** Of the last analysis that wrote proposals. */
  analyzedAt: string | null;
  /** How often an analysis has been asked for, and how many of those times the last one knew of. */
  asked: number;
  answered: number;
  executions: number;
  errors: number;
  notes: string[];
  /** Of records that lately arrived outside the window. Unlike `notes`, it does not wait for an analysis. */
  outsideNote?: string | null;
}

/** What one reading of a project's waiting batches came to. */
export interface Fold {
  /** The `version` that it started from. */
  version: number;
  /** The numbers of the batches that `digest` now holds too. */
  batches: readonly number[];
  digest: string;
  patterns: readonly KeptPattern[];
  status: Omit<LogStatus, "asked">;
}

const UNTOUCHED: Fold["status"] = { analyzedAt: null, answered: 0, executions: 0, errors: 0, notes: [] };
const ROWS_AT_ONCE = 500;

/** Each project's logs: a digest of its window, the batches that wait to join it, and the patterns in it. */
export class Logs {
  readonly #intake: Intake;

  /** @internal */
  constructor(private readonly database: Database) {
    this.#intake = new Intake(database.db);
  }

  /** Durable once it resolves. */
  add(project: string, batch: Batch): Promise<Added> {
    return this.#intake.add(project, batch);
  }

  /** How many batches wait, for each project that has any. */
  async backlog(): Promise<Map<string, number>> {
    const rows = await this.database.db
      .selectFrom("batches")
      .select(({ fn }) => ["scope", fn.countAll<number>().as("count")])
      .where("digest", "is not", null)
      .groupBy("scope")
      .execute();
    return new Map(rows.map(({ scope, count }) => [scope, count]));
  }

  /** Some waiting batches, in order, from after the one numbered `after`. */
  async waiting(project: string, after: number, limit: number): Promise<{ number: number; digest: string }[]> {
    const rows = await this.database.db
      .selectFrom("batches")
      .select(["seq", "digest"])
      .where("digest", "is not", null)
      .where("scope", "=", project)
      .where("seq", ">", after)
      .orderBy("seq")
      .limit(limit)
      .execute();
    return rows.map(({ seq, digest }) => ({ number: seq, digest: digest ?? "" }));
  }

  /** Of each project whose logs have been read, or whose analysis was asked for. */
  async statuses(): Promise<Map<string, LogStatus>> {
    const rows = await this.database.db.selectFrom("logs").select(["scope", "asked", "status"]).execute();
    return new Map(rows.map((row) => [row.scope, this.#statusOf(row)]));
  }

  async read(project: string): Promise<{ version: number; digest: string | null; status: LogStatus }> {
    const row = await this.database.db.selectFrom("logs").selectAll().where("scope", "=", project).executeTakeFirst();
    if (!row) return { version: 0, digest: null, status: { ...UNTOUCHED, asked: 0 } };
    return { version: row.version, digest: row.digest, status: this.#statusOf(row) };
  }

  askForAnalysis(project: string): Promise<void> {
    return askForAnalysis(this.database.db, project);
  }

  /** Runs `work` while nobody else analyses the project. */
  exclusively<T>(project: string, work: () => Promise<T>): Promise<T> {
    return this.database.withLock(`analyze ${project}`, work);
  }

  /** All or nothing. False if another fold came first, as one may when a lock is lost with its connection. */
  commit(project: string, { version, batches, digest, patterns, status }: Fold): Promise<boolean> {
    return this.database.db.transaction().execute(async (transaction) => {
      const columns = { version: version + 1, digest, status: JSON.stringify(status) };
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("logs")
        .values({ scope: project, asked: 0, ...columns })
        .onConflict((conflict) => conflict.column("scope").doUpdateSet(columns).where("logs.version", "=", version))
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;

      for (let at = 0; at < batches.length; at += ROWS_AT_ONCE) {
        const some = batches.slice(at, at + ROWS_AT_ONCE);
        await transaction.updateTable("batches").set({ digest: null }).where("seq", "in", some).execute();
      }
      await transaction.deleteFrom("patterns").where("scope", "=", project).execute();
      const rows = patterns.map((pattern) => {
        const { id, impact, count } = pattern;
        return { scope: project, id, rank: rankOfImpact(impact), count, record: JSON.stringify(pattern) };
      });
      if (rows.length > 0) {
        const insert = transaction.insertInto("patterns").values(rows);
        await insert.onConflict((conflict) => conflict.doNothing()).execute();
      }
      return true;
    });
  }

  /** The gravest first, and of those the most frequent. */
  patterns({
    id,
    search = "",
    ...page
  }: PageRequest & Searched & { id?: string | undefined }): Promise<Page<KeptPattern & { project: string }>> {
    const { db, name } = this.database;
    const all = db.selectFrom("patterns").selectAll();
    const order = { rank: "number", count: "number", scope: "string", id: "string" } as const;
    return pageOf(
      id === undefined ? all : all.where("id", "=", id),
      order,
      page,
      ({ record, scope }) => ({
        ...parseRecord<KeptPattern>(record, name),
        project: scope,
      }),
      ({ type, agent, error_type, message }) => hasWords(search, [type, agent, error_type, message]),
    );
  }

  /** Forgets the ids of batches from before a time, so that they would be counted if they came again. */
  async forgetBefore(time: string): Promise<void> {
    const old = this.database.db.deleteFrom("batches").where("received_at", "<", time);
    await old.where("digest", "is", null).execute();
  }

  #statusOf({ asked, status }: { asked: number; status: string }): LogStatus {
    return { ...parseRecord<Fold["status"]>(status, this.database.name), asked };
  }
}

export async function askForAnalysis(db: Db, project: string): Promise<void> {
  await db
    .insertInto("logs")
    .values({ scope: project, version: 0, asked: 1, digest: null, status: JSON.stringify(UNTOUCHED) })
    .onConflict((conflict) => conflict.column("scope").doUpdateSet((eb) => ({ asked: eb("logs.asked", "+", 1) })))
    .execute();
}

/** One request's logs. The store does not look into a digest, whose form is `@dbg/analyzer`'s. */
interface Batch {
  /** The same when it is sent again. */
  id: string;
  /** Of its bytes, which tells a resend from another batch under the same id. */
  hash: string;
  digest: string;
}

/** `conflict`: its id was taken by other bytes, and it was not kept. */
type Added = "added" | "duplicate" | "conflict";

interface Arrival {
  row: Batch & { scope: string };
  resolve(isNew: boolean): void;
  reject(error: unknown): void;
}

const MOST_AT_ONCE = 100;

const keyOf = ({ scope, id }: { scope: string; id: string }): string => `${scope} ${id}`;

/** Writes the batches that arrive together in one statement, since waiting for the disk costs more than all else. */
class Intake {
  readonly #arrivals: Arrival[] = [];
  #isWriting = false;

  constructor(private readonly db: Db) {}

  async add(scope: string, { id, hash, digest }: Batch): Promise<Added> {
    const isNew = await new Promise<boolean>((resolve, reject) => {
      this.#arrivals.push({ row: { scope, id, hash, digest }, resolve, reject });
      if (!this.#isWriting) void this.#writeAll();
    });
    if (isNew) return "added";
    const first = this.db.selectFrom("batches").select("hash").where("scope", "=", scope).where("id", "=", id);
    return (await first.executeTakeFirstOrThrow()).hash === hash ? "duplicate" : "conflict";
  }

  async #writeAll(): Promise<void> {
    for (this.#isWriting = true; this.#arrivals.length > 0;) {
      await new Promise(setImmediate);
      // In one order everywhere, or two instances that are sent the same batches could wait for each other.
      const some = this.#arrivals
        .splice(0, MOST_AT_ONCE)
        .sort((a, b) => keyOf(a.row).localeCompare(keyOf(b.row), "en"));
      try {
        const written = await this.db
          .insertInto("batches")
          .values(some.map(({ row }) => ({ ...row, received_at: new Date().toISOString() })))
          .onConflict((conflict) => conflict.columns(["scope", "id"]).doNothing())
          .returning(["scope", "id"])
          .execute();
        const fresh = new Set(written.map(keyOf));
        for (const { row, resolve } of some) resolve(fresh.delete(keyOf(row)));
      } catch (error) {
        for (const { reject } of some) reject(error);
      }
    }
    this.#isWriting = false;
  }
}
