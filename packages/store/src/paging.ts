import { DbgError } from "@dbg/core";
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from "kysely";

export interface PageRequest {
  /** The projects to look in. */
  projects: readonly string[];
  limit: number;
  /** The `next` of the page before. */
  cursor?: string | undefined;
}

export interface Page<T> {
  items: T[];
  next: string | null;
}

/** The columns that a list descends by, each with its type. Together they are unique, and are among those selected. */
type Order = Readonly<Record<string, "number" | "string">>;

/** Pages by the last row's keys, so that a late page costs what the first does, and new rows shift nothing. */
export async function pageOf<DB, Table extends keyof DB, Row, T>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: Order,
  { projects, limit, cursor }: PageRequest,
  toItem: (row: Row) => T,
  isWanted: (item: T) => boolean = () => true,
): Promise<Page<T>> {
  if (projects.length === 0) return { items: [], next: null };
  const columns = Object.keys(order);
  const keys = sql.join(columns.map((column) => sql.ref(column)));
  let paged = query.where(isOf(projects)).limit(limit + 1);
  for (const column of columns) paged = paged.orderBy(sql.ref(column), "desc");

  const items: T[] = [];
  for (let after = cursor === undefined ? null : keysIn(cursor, order); ;) {
    const rows = await (after ? paged.where(sql<SqlBool>`(${keys}) < (${sql.join(after)})`) : paged).execute();
    for (const row of rows) {
      const item = toItem(row);
      if (isWanted(item)) {
        if (items.length === limit) return { items, next: Buffer.from(JSON.stringify(after)).toString("base64url") };
        items.push(item);
      }
      after = columns.map((column) => (row as Record<string, unknown>)[column]);
    }
    if (rows.length <= limit) return { items, next: null };
    // SQLite answers without a turn of the event loop, and other requests would wait for a long search.
    await new Promise(setImmediate);
  }
}

/** For several, the `||` keeps a planner from gathering all their rows by index and then sorting them. */
function isOf(projects: readonly string[]): Expression<SqlBool> {
  return projects.length === 1 ? sql`scope = ${projects[0]}` : sql`scope || '' in (${sql.join(projects)})`;
}

function keysIn(cursor: string, order: Order): unknown[] {
  const types = Object.values(order);
  try {
    const keys = JSON.parse(Buffer.from(cursor, "base64url").toString()) as unknown[];
    const fits = (key: unknown, at: number): boolean =>
      types[at] === "string" ? typeof key === "string" : Number.isSafeInteger(key);
    if (keys.length === types.length && keys.every(fits)) return keys;
  } catch {
    // It is refused below.
  }
  throw new DbgError("bad_cursor", "The cursor is not one of this list's.", {
    hint: "Pass the `next` of the page before, as it was given.",
  });
}

export interface Searched {
  /** Words that an item must all have, in any order and case. */
  search?: string | undefined;
}

/** Whether each word of `search` is in one of the texts. */
export function hasWords(search: string, texts: readonly (string | null | undefined)[]): boolean {
  const text = texts.join("\n").toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

/**
 * Spares the parsing of most records that `hasWords` would drop. It asks only for ASCII letters and digits, which JSON
 * does not escape, LIKE takes as they are, and both engines put in lower case alike.
 */
export function mayHaveWords(search: string, json: Expression<unknown>): Expression<SqlBool> {
  const tests = (search.match(/[a-z\d]+/gi) ?? []).map((part) => sql`lower(${json}) like ${`%${part.toLowerCase()}%`}`);
  return sql`(${sql.join([sql`1 = 1`, ...tests], sql` and `)})`;
}
