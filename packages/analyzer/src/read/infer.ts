import type { Picked } from "./fields.js";
import type { Levels } from "./levels.js";
import type { Clock } from "./times.js";

const DEEPEST = 3;
const MOST_FIELDS = 60;
const NAMES_LEVEL = /lev|lvl|sev|prio|^[ls]$/i;

/** The first and the last time that a number is taken for, so that few ids are. */
const PLAUSIBLE = { from: Date.UTC(2010, 0), to: Date.UTC(2040, 0) };

/** Fills in the time, the level and the message that no field's name gives, where the values show them. True if it did. */
export function inferRoles(record: object, picked: Picked, clock: Clock, levels: Levels): boolean {
  const lacks = {
    time: picked.time === undefined,
    level: picked.level === undefined,
    message: picked.message === undefined,
  };
  if (!lacks.time && !lacks.level && (!lacks.message || levels.isGrave(picked.level) === false)) return false;
  const taken = new Set([picked.time, picked.message, picked.service, picked.error, picked.stack, picked.id]);
  const leaves = leavesOf(record, DEEPEST)
    .filter(([, value]) => !taken.has(value))
    .slice(0, MOST_FIELDS);

  const isTime = ([key, value]: Leaf): boolean => {
    const { time = NaN, hasDate = false, problem } = clock.of(value) ?? {};
    return (
      !/id$/i.test(key) &&
      hasDate &&
      String(value).length < 50 &&
      (problem !== undefined || (time > PLAUSIBLE.from && time < PLAUSIBLE.to))
    );
  };
  const time = lacks.time
    ? (leaves.find((leaf) => /time|date|^t/i.test(leaf[0]) && isTime(leaf)) ?? leaves.find(isTime))
    : undefined;
  const level = lacks.level
    ? (leaves.find(([key, value]) => NAMES_LEVEL.test(key) && levels.isGrave(value) !== undefined) ??
      leaves.find(([, value]) => typeof value === "string" && levels.isSure(value)) ??
      leaves.find(([key]) => /level|severity/i.test(key)))
    : undefined;
  const texts = leaves.filter(
    (leaf) => leaf !== time && typeof leaf[1] === "string" && /\S\s\S|^\{"/.test(leaf[1]) && !/agent$/i.test(leaf[0]),
  );
  const longest = (some: Leaf[]): Leaf | undefined => some.sort((a, b) => String(b[1]).length - String(a[1]).length)[0];
  const trace =
    picked.stack === undefined ? texts.find(([, value]) => /\n\s+(at |File ")/.test(String(value))) : undefined;
  const message = lacks.message
    ? (texts.find(([key]) => /message$|msg$/i.test(key)) ?? longest(texts.filter((leaf) => leaf !== trace)))
    : undefined;

  picked.time ??= time?.[1];
  picked.level ??= level?.[1];
  picked.message ??= message?.[1];
  picked.stack ??= trace?.[1];
  return (time ?? level) !== undefined;
}

type Leaf = [key: string, value: string | number];

const leavesOf = (record: object, depth: number, path = ""): Leaf[] =>
  Object.entries(record).flatMap(([key, value]: [string, unknown]): Leaf[] => {
    if (typeof value === "string" || typeof value === "number")
      return [[/^(name|no|\$date)$/.test(key) ? path + key : key, value]];
    return depth > 1 && typeof value === "object" && value !== null && !Array.isArray(value)
      ? leavesOf(value, depth - 1, key)
      : [];
  });
