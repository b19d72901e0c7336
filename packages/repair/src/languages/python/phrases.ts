import { Binding } from "../../syntax/node.js";
import { phrase } from "../../syntax/phrase.js";
import type { Phrases } from "../language.js";
import { tables } from "./tables.js";

const bindsLike = (operator: string): number => tables.binding.get(operator) ?? Binding.ANY;

export const phrases: Phrases = {
  not: phrase("not $1", bindsLike("not")),
  and: phrase("$1 and $2", bindsLike("and")),
  or: phrase("$1 or $2", bindsLike("or")),
  await: phrase("await $1", Binding.PREFIX),
  length: phrase("len($1)"),
  isMissing: [phrase("$1 is None", bindsLike("is")), phrase("not $1", bindsLike("not"))],
  isPresent: [phrase("$1 is not None", bindsLike("is"))],
  fallbacks: [phrase("$2 if $1 is None else $1", Binding.CONDITIONAL), phrase("$1 or $2", bindsLike("or"))],
  optionalAccess: (access) => {
    const [object, key] = [access.child("object"), access.child("index")];
    return object && key?.role === "value" ? phrase("$1.get($2)")(object, key) : null;
  },
  opening: (text: string): string => text,
  statement: (text: string): string => text,
  guarded: (condition, statement, { newline, indent, indentStep }) =>
    `if ${condition.text}:${newline}${indent}${indentStep}${statement}`,
  emptyStatement: "pass",
  hasBraces: false,
};
