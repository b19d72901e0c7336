import { range } from "es-toolkit";

/** The items of each key, in their order. Unlike an object's, a map's keys may be anything. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** What a map holds for a key. The first call makes it. */
export function cached<Key, Value>(
  map: Pick<Map<Key, Value>, "has" | "get"> & { set(key: Key, value: Value): unknown },
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** The items of `now` that are left when each of `old` has cancelled one like it. */
export function surplus<T>(old: readonly T[], now: readonly T[], keyOf: (item: T) => string = String): T[] {
  const unmatched = groupBy(old, keyOf);
  return now.filter((item) => unmatched.get(keyOf(item))?.pop() === undefined);
}

export function isSubsequence(few: readonly string[], many: readonly string[]): boolean {
  let found = 0;
  for (const token of many) if (token === few[found]) found++;
  return found === few.length;
}

/** Two lists as the start and the end that they share, and what each has between those. */
export function trimShared<T>(
  old: readonly T[],
  now: readonly T[],
  isSame: (a?: T, b?: T) => boolean = Object.is,
): Record<"head" | "removed" | "added" | "tail", T[]> {
  const most = Math.min(old.length, now.length);
  let head = 0;
  while (head < most && isSame(old[head], now[head])) head++;
  let tail = 0;
  while (head + tail < most && isSame(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  return {
    head: old.slice(0, head),
    removed: old.slice(head, old.length - tail),
    added: now.slice(head, now.length - tail),
    tail: old.slice(old.length - tail),
  };
}

/** The first of each list, then the second of each. */
export const interleave = <T>(lists: readonly (readonly T[])[]): T[] =>
  range(Math.max(0, ...lists.map(({ length }) => length))).flatMap((at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  );
