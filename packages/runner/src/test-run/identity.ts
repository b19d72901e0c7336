/** A test whose title holds the time or a random value is known again by where it is declared. */
import { ID_SEPARATOR, type Plan } from "./protocol.js";
import type { KnownTest, TestResult } from "./types.js";

export const fileIdOf = (id: string): string => id.split(ID_SEPARATOR, 1).join();

/** What a probe needs in order to find the wanted tests under other titles: their files' tests and suites. */
export function knownFor(only: readonly string[] | null, known: readonly KnownTest[] = []): Plan["known"] {
  const files = new Set(only?.map(fileIdOf));
  const positions: Plan["known"] = {};
  for (const { id, position } of known.filter((test) => files.has(fileIdOf(test.id)))) {
    const titles = id.split(ID_SEPARATOR);
    const places = position?.split(ID_SEPARATOR);
    for (let depth = 2; depth <= titles.length; depth++) {
      positions[titles.slice(0, depth).join(ID_SEPARATOR)] ??= places?.slice(0, depth).join(ID_SEPARATOR) ?? null;
    }
  }
  return positions;
}

/** Gives a test that is new the id of one that has gone from its position. */
export function withKnownIds(tests: readonly TestResult[], known: readonly KnownTest[] = []): TestResult[] {
  const before = new Set(known.map(({ id }) => id));
  const now = new Set(tests.map(({ id }) => id));
  const gone = new Map(known.flatMap(({ id, position }) => (position && !now.has(id) ? [[position, id]] : [])));
  return tests.map((test) => (before.has(test.id) ? test : { ...test, id: gone.get(test.position) ?? test.id }));
}
