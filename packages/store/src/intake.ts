import type { Db } from "./database.js";

/** One request's logs. The store does not look into a digest, whose form is `@dbg/analyzer`'s. */
export interface Batch {
  /** The same when it is sent again. */
  id: string;
  /** Of its bytes, which tells a resend from another batch under the same id. */
  hash: string;
  digest: string;
}

/** `conflict`: its id was taken by other bytes, and it was not kept. */
export type Added = "added" | "duplicate" | "conflict";

interface Arrival {
  row: Batch & { scope: string };
  resolve(isNew: boolean): void;
  reject(error: unknown): void;
}

const MOST_AT_ONCE = 100;

const keyOf = ({ scope, id }: { scope: string; id: string }): string => `${scope} ${id}`;

/** Writes the batches that arrive together in one statement, since waiting for the disk costs more than all else. */
export class Intake {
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
