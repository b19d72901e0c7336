import { DbgError } from "../error.js";
import { bareKey } from "../redact/keys.js";

export interface Rule {
  /** Completes "… must be". */
  expected: string;
  accepts: (value: unknown) => boolean;
  isRequired?: boolean;
  /** The value must not be quoted in the refusal. */
  isSecret?: boolean;
}

/** Refuses, by its name, the first option that is unknown or breaks its rule. */
export function checkOptions(owner: string, options: unknown, rules: Record<string, Rule>, prefix = ""): void {
  const known = `The options are ${Object.keys(rules).join(", ")}.`;
  if (!isRecord(options)) throw refusal(`${owner}: the options must be an object, got ${show(options)}.`, known);
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) throw refusal(`${owner}: ${prefix}${name} is not an option.`, known);
  }
  for (const [name, { expected, accepts, isRequired, isSecret }] of Object.entries(rules)) {
    const value = options[name];
    if ((value === undefined && !isRequired) || accepts(value)) continue;
    throw refusal(
      `${owner}: ${prefix}${name} must be ${expected}${isSecret ? "" : `, got ${show(value)}`}.`,
      isRequired ? `Give ${name} such a value.` : `Change ${prefix}${name}, or leave it out for the default.`,
    );
  }
}

export const TEXT: Rule = {
  expected: "a string that is not empty",
  accepts: (value) => typeof value === "string" && value.trim() !== "",
};

export const FUNCTION: Rule = { expected: "a function", accepts: (value) => typeof value === "function" };

export function oneOf(...known: string[]): Rule {
  return { expected: `one of ${known.join(", ")}`, accepts: (value) => known.includes(value as string) };
}

export function redactRule(owner: string): Rule {
  const keys: Rule = {
    expected: "a list of field names, without paths or wildcards",
    accepts: (value) =>
      Array.isArray(value) && value.every((key) => typeof key === "string" && bareKey(key) && !/[*.[\]]/.test(key)),
  };
  const secrets: Rule = {
    expected: "a list of strings that are not empty",
    accepts: (value) => Array.isArray(value) && value.every(TEXT.accepts),
    isSecret: true,
  };
  return {
    expected: "an object with keys, secrets or both",
    isSecret: true,
    accepts(value) {
      if (isRecord(value)) checkOptions(owner, value, { keys, secrets }, "redact.");
      return isRecord(value);
    },
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : String(value);
}

function refusal(message: string, hint: string): DbgError {
  return new DbgError("invalid_option", message, { hint });
}
