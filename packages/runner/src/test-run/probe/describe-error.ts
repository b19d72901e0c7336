import { inspect, stripVTControlCharacters } from "node:util";
import type { TestError } from "../types.js";

const MAX_MESSAGE = 4000;
const MAX_STACK = 12_000;
const MAX_SIDE = 1000;

type Fields = Partial<Record<string, unknown>>;

/** Describes whatever was thrown, in this realm or another. */
export function describeError(thrown: unknown): TestError {
  try {
    const { stack } = fieldsOf(thrown);
    const frames = typeof stack === "string" ? withoutProbe(stripVTControlCharacters(stack)) : "";
    return { ...summariseError(thrown), stack: cutMiddle(frames, MAX_STACK), ...sidesOf(fieldsOf(thrown)) };
  } catch {
    return { type: "Error", message: "A value was thrown that cannot be read.", stack: "" };
  }
}

/** An error's type and message, without the cost of its stack. */
export function summariseError(thrown: unknown): Pick<TestError, "type" | "message"> {
  const { name, message, constructor } = fieldsOf(thrown);
  const text = typeof message === "string" ? message : typeof thrown === "string" ? thrown : inspect(thrown);
  // A subclass that sets no name inherits `Error`.
  const names = [name, typeof constructor === "function" ? constructor.name : undefined];
  const type = names.find((each): each is string => typeof each === "string" && !/^(Error|Object|)$/.test(each));
  return { type: type ?? "Error", message: cutMiddle(stripVTControlCharacters(text), MAX_MESSAGE) };
}

/** An assertion's side that its runner has already turned into text. */
export class Printed {
  constructor(readonly text: string) {}
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function sidesOf(error: Fields): Pick<TestError, "expected" | "actual"> {
  // jest's matchers keep them one level down.
  const { expected, actual } = error.matcherResult ? fieldsOf(error.matcherResult) : error;
  return expected === undefined && actual === undefined ? {} : { expected: show(expected), actual: show(actual) };
}

function show(value: unknown): string {
  const text =
    value instanceof Printed ? value.text : inspect(value, { depth: 4, breakLength: Infinity, compact: true });
  return cutMiddle(text, MAX_SIDE);
}

function withoutProbe(stack: string): string {
  return stack.replace(/\n\s+at .*[\\/]node-probe\.cjs:.*/g, "");
}

function cutMiddle(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)}…${text.slice(-length / 2)}`;
}
