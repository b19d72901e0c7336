import { Binding, type Node } from "../../syntax/node.js";
import { atom, fitted, phrase, type Code, type Phrase } from "../../syntax/phrase.js";
import { siblingAt } from "../../syntax/queries.js";
import type { Layout, Phrases } from "../language.js";
import { exportOf, importsOf } from "./imports.js";
import { tables } from "./tables.js";

const bindsLike = (operator: string): number => tables.binding.get(operator) ?? Binding.ANY;

const compared = (template: string): [holds: Phrase, fails: Phrase] => [
  phrase(template, bindsLike("==")),
  phrase(template.replace(" =", " !"), bindsLike("==")),
];

export const phrases: Phrases = {
  not: phrase("!$1", Binding.PREFIX),
  and: phrase("$1 && $2", bindsLike("&&")),
  or: phrase("$1 || $2", bindsLike("||")),
  await: phrase("await $1", Binding.PREFIX),
  length: phrase("$1.length"),
  valueTests: [
    ["falsy", phrase("!$1", Binding.PREFIX), (value) => value],
    ["missing", ...compared("$1 == null")],
    ["undefined", ...compared("$1 === undefined")],
    ["null", ...compared("$1 === null")],
    ["empty", compared("$1.length === 0")[0], phrase("$1.length > 0", bindsLike(">"))],
    ["blank", ...compared('$1 === ""')],
    ["NaN", phrase("Number.isNaN($1)"), phrase("!Number.isNaN($1)", Binding.PREFIX)],
    ["list", phrase("Array.isArray($1)"), phrase("!Array.isArray($1)", Binding.PREFIX)],
    ...["string", "number", "object", "function"].map(
      (type) => [type, ...compared(`typeof $1 === "${type}"`)] as const,
    ),
  ],
  lesser: phrase("Math.min($1, $2)"),
  greater: phrase("Math.max($1, $2)"),
  cuts: [phrase("$1.slice(0, $2)"), phrase("$1.slice($2)")],
  spread: "...",
  entry: (key, value, mark = "") => (key === value && !mark ? key : `${mark}${key}${mark}: ${value}`),
  fallbacks: [
    // The narrowest first: it leaves `null`, which a caller may have meant, alone.
    phrase("$1 === undefined ? $2 : $1", Binding.CONDITIONAL),
    // `??` may not stand unbracketed beside `&&` or `||`.
    (value: Code, other: Code): Code => ({
      binds: Binding.CONDITIONAL,
      text: [value, other].map(besideNullish).join(" ?? "),
    }),
    phrase("$1 || $2", bindsLike("||")),
  ],
  optionalAccess,
  opening,
  statement: (text, layout) => (usesSemicolons(layout) ? `${text};` : text),
  guarded,
  importsOf: (name: string, file: string, origins: readonly string[], layout: Layout): string[] =>
    importsOf(name, file, origins, layout.fileText).map((text) => phrases.statement(text, layout)),
  exportOf,
  emptyStatement: "{}",
  hasBraces: true,
};

const besideNullish = (code: Code): string => fitted(code, bindsLike("&&") + 1);

function optionalAccess(access: Node): Code | null {
  const object = access.child("object");
  if (!object || object.role !== "value" || object.text === "this") return null;
  const [, gap = "", rest = ""] = /^(\s*)([^]*)$/.exec(access.text.slice(object.end - access.start)) ?? [];
  if (rest.startsWith(".")) return atom(`${object.text}${gap}?${rest}`);
  return rest.startsWith("[") ? atom(`${object.text}${gap}?.${rest}`) : null;
}

/** A brace would open a block, and without a semicolon a bracket would continue the line before. */
function opening(text: string, node: Node, fileText: string): string {
  const opened = node.closest(
    (outer) => outer.start !== node.start || outer.role === "statement" || outer.slot === "body",
  );
  if (opened?.start !== node.start) return text;
  const safe = text.startsWith("{") ? `(${text})` : text;
  if (opened.slot !== "statement" || !/^[([`+\-/]/.test(safe)) return safe;
  const previous = siblingAt(opened, -1);
  const isEnded = /[;{:]$/.test(
    previous?.role === "statement" ? previous.text : fileText.slice(0, node.start).trimEnd(),
  );
  return isEnded || (previous?.kind === "if" && previous.text.endsWith("}")) ? safe : `;${safe}`;
}

function guarded(condition: Code, statement: string, layout: Layout): string {
  const { fileText, newline, indent, indentStep } = layout;
  const head = `if (${condition.text})`;
  if (!/^if\b|\n/.test(statement) && /\bif \(.*\) (return|continue|throw)\b/.test(fileText))
    return `${head} ${statement}`;
  return [`${head} {`, indent + indentStep + statement.replace(/\n(?=.)/g, `\n${indentStep}`), `${indent}}`].join(
    newline,
  );
}

const usesSemicolons = ({ fileText }: Layout): boolean => /;\s*(\/\/.*)?$/m.test(fileText);
