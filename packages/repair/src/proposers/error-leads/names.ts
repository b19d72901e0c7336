import { escapeRegExp } from "es-toolkit";
import { rewrite } from "../../candidate.js";
import { quote } from "../../families/guesses.js";
import { isTypo } from "../../families/similarity.js";
import type { SuspectLine } from "../../locate/rank.js";
import type { Codebase } from "../../project/codebase.js";
import type { Node } from "../../syntax/node.js";
import { declaredAs, namesInScope } from "../../syntax/queries.js";
import { captured, UNDEFINED_NAME, type ErrorReader, type Lead } from "./lead.js";

/** As tsc, mypy and Python word it. */
const SUGGESTION =
  /(?:[Dd]id you mean(?::| to write| the (?:instance|static) member)?|; maybe) '([\w$.]+)'(?:\?|,| or )/;
const UNKNOWN_MEMBER =
  /([\w$]+) is not a (?:function|constructor)|has no attribute '(\w+)'|Property '([\w$]+)' does not exist|Cannot access (?:attribute|member) '(\w+)'/;
const MOST_MEANINGS = 4;

/** A name that is misspelt, belongs to another language, or lacks its `this`. */
export const names: ErrorReader = function* (message, suspects, codebase) {
  const meant = SUGGESTION.exec(message)?.[1];
  const unknown = captured(UNDEFINED_NAME, message) ?? captured(UNKNOWN_MEMBER, message);
  const quoted = Array.from(message.matchAll(/'([\w$]+)'/g), ([, name = ""]) => name).filter((name) => name !== meant);
  const wanted = unknown === undefined ? (meant === undefined ? [] : quoted) : [unknown];

  for (const suspect of suspects) {
    const node = suspect.nodes
      .flatMap((found) => [
        found.child("property") ?? found,
        ...found.children.flatMap((entry) => entry.child("key") ?? []),
      ])
      .find(({ kind, text }) => kind === "name" && wanted.includes(text));
    if (!node) continue;
    if (meant !== undefined) yield* renamed(node, meant, ", as the error suggests", 1, suspect, codebase);
    for (const text of meaningsOf(node, suspect, codebase).slice(0, MOST_MEANINGS))
      yield* renamed(node, text, "", 0.9, suspect, codebase);
  }
};

function meaningsOf(node: Node, { source }: SuspectLine, codebase: Codebase): string[] {
  const { tables } = source.language;
  const name = node.text;
  const isMember = node.slot === "property";
  const self = isMember ? undefined : new RegExp(`\\b(this|self)\\.${escapeRegExp(name)}\\b`).exec(source.text)?.[0];
  const holder = node.closest(({ kind }) => kind === "class");
  const isMethod = holder
    ?.descendants()
    .some((inner) => (inner.slot === "key" || inner.slot === "name") && inner.text === name);
  const owned = isMember ? [] : self ? [self] : isMethod ? [`${tables.self}.${name}`] : [];
  const own = isMember
    ? codebase.sources.flatMap((other) =>
        other.language === source.language ? (other.text.match(/[\w$]+(?=\s*\()/g) ?? []) : [],
      )
    : namesInScope(node).map((declared) => declared.name);
  const slips = [...new Set([...tables.standardNames, ...own])].filter(
    (other) => other !== name && isTypo(other, name),
  );
  const foreign = tables.foreignNames.get(name) ?? [];
  return [...owned, ...foreign, ...slips];
}

/** A name that is wrong at one place is as wrong wherever the file uses it in the same way. */
function* renamed(
  node: Node,
  text: string,
  reason: string,
  likelihood: number,
  suspect: SuspectLine,
  codebase: Codebase,
): Iterable<Lead> {
  const { source } = suspect;
  const isSame = (other: Node): boolean =>
    node.slot === "property"
      ? other.slot === "property" && other.parent?.text === node.parent?.text
      : other.role === "value" && node.role === "value" && !declaredAs(other);
  const others = source.nodes
    .filter((other) => other !== node && other.kind === "name" && other.text === node.text)
    .filter((other) => isSame(other) && codebase.mayEdit(source, other));
  const claim = `${quote(node.text)} should be ${quote(text)}${reason}`;
  const lead = { suspect, family: "suggestion" };
  if (others.length > 0) {
    const edits = [rewrite(node, text), ...others.map((other) => rewrite(other, text))] as const;
    yield { ...lead, edits, claim: `${claim}, in ${edits.length} places`, likelihood };
  }
  yield { ...lead, edits: [rewrite(node, text)], claim, likelihood: others.length > 0 ? 0.8 * likelihood : likelihood };
}
