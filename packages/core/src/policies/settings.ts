import { inspect } from "node:util";
import { DbgError } from "../error.js";

export interface Check {
  expected: string;
  accepts(value: unknown): boolean;
  required?: boolean;
}

/** A check for every setting, so that the compiler notices when one is added without it. */
export type Checks<Settings> = Record<keyof Settings, Check>;

/** Refuses, by name, a setting that is unknown, missing or out of range. `undefined` stands for the default. */
export function checkSettings<Settings>(owner: string, settings: Settings, checks: Checks<Settings>): void {
  if (typeof settings !== "object" || settings === null || Array.isArray(settings)) {
    throw badSetting(`${owner} takes an object of settings, not ${show(settings)}.`, listNames(checks));
  }
  for (const name of Object.keys(settings)) {
    if (!Object.hasOwn(checks, name)) throw unknownSetting(owner, name, checks);
  }
  for (const [name, check] of Object.entries<Check>(checks)) {
    const value = (settings as Record<string, unknown>)[name];
    if (value === undefined ? check.required : !check.accepts(value)) throw wrongValue(owner, name, value, check);
  }
}

export function badSetting(message: string, hint: string): DbgError {
  return new DbgError("invalid_option", message, { hint });
}

function unknownSetting(owner: string, name: string, checks: object): DbgError {
  return badSetting(`${owner} has no setting "${name}".`, listNames(checks));
}

export function wrongValue(owner: string, name: string, value: unknown, { expected }: Check): DbgError {
  return badSetting(`${owner}: ${name} must be ${expected}, not ${show(value)}.`, `Give ${expected} as ${name}.`);
}

const listNames = (checks: object): string => `The settings are ${Object.keys(checks).join(", ")}.`;
const show = (value: unknown): string => inspect(value, { depth: 0, breakLength: Infinity, maxStringLength: 60 });

/** `setTimeout` fires at once when asked to wait any longer. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const required = (check: Check): Check => ({ ...check, required: true });

export const either = (first: Check, second: Check): Check => ({
  expected: `${first.expected} or ${second.expected}`,
  accepts: (value) => first.accepts(value) || second.accepts(value),
});

export const numberThat = (expected: string, accepts: (value: number) => boolean): Check => ({
  expected,
  accepts: (value) => typeof value === "number" && accepts(value),
});

export const atLeast = (least: number): Check =>
  numberThat(`a finite number of ${least} or more`, (n) => Number.isFinite(n) && n >= least);

export const count = (least: number): Check =>
  numberThat(`a whole number of ${least} or more`, (n) => n >= least && (Number.isInteger(n) || n === Infinity));

export const duration = (least: number): Check =>
  numberThat(
    `a number of milliseconds from ${least} to ${LONGEST_TIMER_MS}`,
    (n) => n >= least && n <= LONGEST_TIMER_MS,
  );

export const anything: Check = { expected: "any value", accepts: () => true };
export const flag: Check = { expected: "a boolean", accepts: (value) => typeof value === "boolean" };
export const text: Check = { expected: "a non-empty string", accepts: (value) => typeof value === "string" && !!value };
export const callback: Check = { expected: "a function", accepts: (value) => typeof value === "function" };

/** The promise of an async function is always truthy, so it would say yes to everything. */
export const predicate: Check = {
  expected: "a function that is not async",
  accepts: (value) => typeof value === "function" && value.constructor.name !== "AsyncFunction",
};

/** A plain function may return a promise too, which shows only when it is called. */
export function answerOf(name: string, answer: boolean): boolean {
  if (typeof answer !== "object" || typeof (answer as PromiseLike<unknown> | null)?.then !== "function") return answer;
  // Nobody else will hear of its rejection, which would end the process.
  Promise.resolve(answer).catch(() => {});
  throw badSetting(`${name} must return a boolean, not a promise.`, "Await what it needs inside the operation.");
}

/** By shape, since the value may come from another realm or another copy of this package. */
export const withMethod = (expected: string, method: string): Check => ({
  expected,
  accepts: (value) => typeof (value as Record<string, unknown> | null | undefined)?.[method] === "function",
});

export const abortSignal = withMethod("an AbortSignal", "addEventListener");
export const classifier = withMethod("an ErrorClassifier", "classify");
