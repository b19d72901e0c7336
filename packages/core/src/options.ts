import { DbgError } from "./error.js";

export interface Rule {
  /** Completes "… must be". */
  expected: string;
  accepts(value: unknown): boolean;
  required?: boolean;
  /** The value must not be quoted in the refusal. */
  isSecret?: boolean;
}

/** A rule for every option, so that the compiler notices when one is added without it. */
export type Rules<Options> = Record<keyof Options, Rule>;

/** Refuses, by name, an option that is unknown, missing or out of range. `undefined` stands for the default. */
export function checkOptions(owner: string, options: unknown, rules: Record<string, Rule>, prefix = ""): void {
  const known = (): string => `The options are ${Object.keys(rules).join(", ")}.`;
  if (!isRecord(options)) throw badOption(`${owner}: the options must be an object, got ${show(options)}.`, known());
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) throw badOption(`${owner}: ${prefix}${name} is not an option.`, known());
  }
  for (const [name, rule] of Object.entries(rules)) {
    if (options[name] !== undefined || rule.required) checkValue(owner, prefix + name, options[name], rule);
  }
}

export function checkValue(owner: string, name: string, value: unknown, rule: Rule): void {
  if (!rule.accepts(value)) throw wrongValue(owner, name, value, rule);
}

export function wrongValue(owner: string, name: string, value: unknown, { expected, isSecret }: Rule): DbgError {
  const got = isSecret ? "" : `, got ${show(value)}`;
  return badOption(`${owner}: ${name} must be ${expected}${got}.`, `Give ${expected} as ${name}.`);
}

export const badOption = (message: string, hint: string): DbgError => new DbgError("invalid_option", message, { hint });

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : String(value);
}

/** `setTimeout` fires at once when asked to wait any longer. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const required = (check: Rule): Rule => ({ ...check, required: true });

export const either = (first: Rule, second: Rule): Rule => ({
  expected: `${first.expected} or ${second.expected}`,
  accepts: (value) => first.accepts(value) || second.accepts(value),
});

export const numberThat = (expected: string, accepts: (value: number) => boolean): Rule => ({
  expected,
  accepts: (value) => typeof value === "number" && accepts(value),
});

export const atLeast = (least: number): Rule =>
  numberThat(`a finite number of ${least} or more`, (n) => Number.isFinite(n) && n >= least);

export const count = (least: number): Rule =>
  numberThat(`a whole number of ${least} or more`, (n) => n >= least && (Number.isInteger(n) || n === Infinity));

export const duration = (least: number): Rule =>
  numberThat(
    `a number of milliseconds from ${least} to ${LONGEST_TIMER_MS}`,
    (n) => n >= least && n <= LONGEST_TIMER_MS,
  );

export const oneOf = (...known: readonly string[]): Rule => ({
  expected: `one of ${known.join(", ")}`,
  accepts: (value) => known.includes(value as string),
});

export const anything: Rule = { expected: "any value", accepts: () => true };
export const flag: Rule = { expected: "a boolean", accepts: (value) => typeof value === "boolean" };
export const text: Rule = {
  expected: "a string that is not empty",
  accepts: (value) => typeof value === "string" && value.trim() !== "",
};
export const callback: Rule = { expected: "a function", accepts: (value) => typeof value === "function" };

/** The promise of an async function is always truthy, so it would say yes to everything. */
export const predicate: Rule = {
  expected: "a function that is not async",
  accepts: (value) => typeof value === "function" && value.constructor.name !== "AsyncFunction",
};

/** A plain function may return a promise too, which shows only when it is called. */
export function answerOf(name: string, answer: boolean): boolean {
  if (typeof answer !== "object" || typeof (answer as PromiseLike<unknown> | null)?.then !== "function") return answer;
  // Nobody else will hear of its rejection, which would end the process.
  Promise.resolve(answer).catch(() => {});
  throw badOption(`${name} must return a boolean, not a promise.`, "Await what it needs inside the operation.");
}

/** By shape, since the value may come from another realm or another copy of this package. */
export const withMethod = (expected: string, method: string): Rule => ({
  expected,
  accepts: (value) => typeof (value as Record<string, unknown> | null | undefined)?.[method] === "function",
});

export const abortSignal = withMethod("an AbortSignal", "addEventListener");
export const classifier = withMethod("an ErrorClassifier", "classify");
