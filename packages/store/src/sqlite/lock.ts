import { Connection } from "./connection.js";

/**
 * Runs `work` under a lock between processes: an open transaction on an empty database beside the store. The system
 * releases it when its process dies, and the store itself stays free for `work` and others to commit to.
 */
export async function withLock<T>(storeFile: string, work: () => Promise<T>): Promise<T> {
  const connection = new Connection(`${storeFile}-lock`);
  try {
    // Nothing is ever written, and this way a kill leaves no journal behind.
    await connection.execWhenFree("PRAGMA journal_mode = MEMORY");
    await connection.execWhenFree("BEGIN IMMEDIATE");
    return await work();
  } finally {
    connection.rollBack();
    connection.close();
  }
}
