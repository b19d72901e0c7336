import { checkOptions, isRecord, text, type Rule } from "../options.js";
import { bareKey } from "../redact/keys.js";
import { Redactor, type RedactOptions } from "../redact/redactor.js";
import { JsonWriter } from "./json.js";

/** A plain copy of any value as a log would hold it: without secrets or cycles, and with errors spelt out. */
export function redactValue(value: unknown, options: RedactOptions = {}): unknown {
  const redactor = new Redactor(options);
  const write = (): string => new JsonWriter(redactor).value(value) ?? "null";
  const json = write();
  // A password may stand alone before the connection string that shows it to be one.
  return JSON.parse(redactor.hasLearnt ? write() : json);
}

const keys: Rule = {
  expected: "a list of field names, without paths or wildcards",
  accepts: (value) =>
    Array.isArray(value) && value.every((key) => typeof key === "string" && bareKey(key) && !/[*.[\]]/.test(key)),
};
const secrets: Rule = {
  expected: "a list of strings that are not empty",
  accepts: (value) => Array.isArray(value) && value.every((secret) => text.accepts(secret)),
  isSecret: true,
};

export const redactRule = (owner: string): Rule => ({
  expected: "an object with keys, secrets or both",
  isSecret: true,
  accepts(value) {
    if (isRecord(value)) checkOptions(owner, value, { keys, secrets }, "redact.");
    return isRecord(value);
  },
});
