import { checkOptions, isRecord, text, type Rule } from "../options.js";
import { bareKey } from "../redact/keys.js";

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
