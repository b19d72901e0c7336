import { MAY_BE_OBJECT, type Fields, type Picked, type Role } from "./fields.js";
import { literal, numberOf } from "./values.js";

const MOST_SHAPES = 24;
const LONGEST_LINE = 4000;

/** Once the shapes are full, one more is learnt only after so many lines that fit none. */
const MISSES_TO_RELEARN = 2000;

const TOKEN = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|[^"\d-]/gy;
const STRING = String.raw`[^"\\\x00-\x1f]*`;
const ESCAPED = String.raw`${STRING}(?:\\["\\/bfnrt]${STRING})*`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?`;

/** What a record that is no failure is asked for. */
const WANTED = ["time", "level", "service", "duration", "outcome", "http"] as const;

type Wanted = (typeof WANTED)[number];

interface Shape {
  pattern: RegExp;
  /** For each wanted role, the group that holds it: negative for a number, and 0 for none. */
  groups: Record<Exclude<Wanted, "level">, number>;
  /** It is part of the pattern, so that a failure's line is turned away early. */
  level: unknown;
  durationName: string | undefined;
}

/**
 * Most lines of a JSON log differ only in their values. Each such shape is learnt as a regular expression that takes
 * only valid JSON and captures the few values that count, which is several times faster than parsing.
 */
export class Shapes {
  /** Where the line after the last match begins. */
  end = 0;
  readonly #shapes: Shape[] = [];
  #misses = 0;

  constructor(private readonly fields: Fields) {}

  /** The values of the line that begins at `start`, if it has a known shape. */
  match(text: string, start: number): Picked | null {
    const shapes = this.#shapes;
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index] as Shape;
      shape.pattern.lastIndex = start;
      const found = shape.pattern.exec(text);
      if (found === null) continue;
      this.end = shape.pattern.lastIndex;
      // The usual ones drift to the front.
      if (index > 0) [shapes[index], shapes[index - 1]] = [shapes[index - 1] as Shape, shape];
      const { groups } = shape;
      return {
        time: valueOf(found, groups.time),
        level: shape.level,
        service: valueOf(found, groups.service),
        duration: valueOf(found, groups.duration),
        outcome: valueOf(found, groups.outcome),
        http: valueOf(found, groups.http),
        durationName: shape.durationName,
      };
    }
    return null;
  }

  /** Takes a line of valid JSON that fits no shape. */
  learn(line: string): void {
    if (line.length > LONGEST_LINE || (this.#shapes.length === MOST_SHAPES && ++this.#misses < MISSES_TO_RELEARN))
      return;
    this.#misses = 0;
    const shape = shapeOf(line, this.fields);
    if (shape && !this.#shapes.some(({ pattern }) => pattern.source === shape.pattern.source))
      this.#shapes.splice(MOST_SHAPES - 1, 1, shape);
  }
}

const valueOf = (found: RegExpExecArray, group: number): unknown =>
  group === 0 ? undefined : group > 0 ? found[group] : numberOf(found[-group] ?? "");

/** Null for a line in which an exception could hide, or whose wanted value is a boolean or must be converted. */
function shapeOf(line: string, fields: Fields): Shape | null {
  const tokens = line.match(TOKEN) ?? [];
  const groups: Shape["groups"] = { time: 0, service: 0, duration: 0, outcome: 0, http: 0 };
  const ranks = new Map<Role, number>();
  const keys: string[] = [];
  let source = "";
  let count = 0;
  let durationName: string | undefined;
  let level: unknown;

  for (const [index, token] of tokens.entries()) {
    const isKey =
      token.startsWith('"') &&
      tokens
        .slice(index + 1, index + 4)
        .join("")
        .trimStart()
        .startsWith(":");
    const isText = token.startsWith('"') && !isKey;
    const isNumber = /^[\d-]/.test(token);
    const path = keys.join(".");
    const field = isText || isNumber || token === "{" || token === "[" || token === "t" ? fields.at(path) : undefined;
    if (field && (MAY_BE_OBJECT.has(field.role) || field.role === "type")) return null;
    if ((token === "t" || token === "f") && WANTED.includes(fields.at(path)?.role as Wanted)) return null;
    if (token === "{" || token === "[") keys.push("[]");
    if (token === "}" || token === "]") keys.pop();
    if (isKey) keys[keys.length - 1] = JSON.parse(token) as string;

    if (!isText && !isNumber) source += literal(token);
    else if (field?.role === "level" && field.rank < (ranks.get("level") ?? Infinity)) {
      ranks.set("level", field.rank);
      level = fields.pick({ [path]: JSON.parse(token) }).level;
      source += literal(token);
    } else if (field && WANTED.includes(field.role as Wanted) && field.rank < (ranks.get(field.role) ?? Infinity)) {
      ranks.set(field.role, field.rank);
      groups[field.role as keyof typeof groups] = isText ? ++count : -++count;
      if (field.role === "duration") durationName = path;
      source += isText ? `"(${STRING})"` : `(${NUMBER})`;
      // A message of several lines may be a trace, and one that starts as a record does may be one.
    } else
      source += isText
        ? `"${field?.role === "message" ? `(?![{[\\d])${STRING}(?:\\\\["\\\\/]${STRING})*` : ESCAPED}"`
        : NUMBER;
  }
  return { pattern: new RegExp(`${source}\\r?\\n`, "y"), groups, level, durationName };
}
