import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { functionAround, isLiteral, namesInScope, returnsOf } from "../syntax/queries.js";
import type { Context, EditFamily } from "./family.js";
import { hasRoomBeside, insertion, quote } from "./guesses.js";
import { isUsedAsNumber } from "./inferred-types.js";
import { pathsIn, testsOfValues, type Predicate } from "./predicates.js";
import { makesSenseAt } from "./reusable-code.js";

const MOST_SUBJECTS = 3;
const MOST_OWN_EXITS = 4;

/** Only an odd value ends the work early, so nobody leaves because a value is there. */
const ORDINARY = /^(not (falsy|missing|undefined|null|empty|blank|NaN)|object|function|number|list)$/;

/** Mends code that has no thought for an odd value, by leaving before that is used: `if (!items) return [];`. */
export const earlyExit: EditFamily = {
  name: "early-exit",
  *propose(node, context) {
    const home = functionAround(node);
    if (!home || !hasRoomBeside(node, context)) return;
    const { phrases, tables } = context.language;
    const layout = context.source.layoutAt(node);
    const exits = exitsFrom(node, home, context);
    for (const [subject, origin] of subjectsAt(node, home)) {
      const bounds = isUsedAsNumber(subject, node) ? ["< 0", "<= 0", "< 1", "< 2"] : [];
      const conditions = [
        ...testsOfValues([subject], node, context, true).filter(([, [name = ""]]) => !ORDINARY.test(name)),
        ...bounds.map((bound): Predicate => [phrase(`$1 ${bound}`, tables.binding.get("<"))(atom(subject)), ["bound"]]),
      ];
      for (const [condition, traits] of conditions) {
        for (const [exit, rule] of [...exits, [`return ${subject}`, "the value itself"] as const]) {
          const text = phrases.guarded(condition, phrases.statement(exit, layout), layout);
          const claim = `the case ${quote(condition.text)} is not handled`;
          yield { edits: [insertion(node, "before", text, context.source)], claim, traits: [rule, origin, ...traits] };
        }
      }
    }
  },
};

/** A value is checked as soon as it is there: a parameter at the start, and any other before its first use. */
function subjectsAt(statement: Node, home: Node): [subject: string, origin: string][] {
  const siblings = statement.parent?.children ?? [];
  const earlier = siblings
    .slice(0, siblings.indexOf(statement))
    .filter(({ children: [value] }) => value?.kind !== "string");
  const isFirst = statement.parent?.parent === home && earlier.length === 0;
  const reads = (code: Node, name: string): boolean =>
    code.descendants().some(({ role, text }) => role === "value" && text === name);
  const locals = namesInScope(statement).filter(
    ({ name, callable, node }) => !callable && functionAround(node) === home && !/^(self|cls)$/.test(name),
  );
  const names = locals.flatMap(({ name, node }): [string, string][] => {
    if (isFirst) return [[name, "parameter"]];
    const isParameter = node.closest(({ slot }) => slot === "parameter")?.parent === home;
    const since = earlier.filter(({ start }) => start > node.start);
    return reads(statement, name) && !since.some((one) => one.kind !== "if" && reads(one, name))
      ? [[name, isParameter ? "parameter, later" : "variable"]]
      : [];
  });
  const paths = statement.kind === "if" ? [] : pathsIn(statement).map((path): [string, string] => [path, "property"]);
  return [...names, ...paths].slice(0, MOST_SUBJECTS);
}

/** Ways to leave, each with its rule. */
function exitsFrom(statement: Node, home: Node, { language: { tables } }: Context): Map<string, string> {
  const values = [...tables.nothings.slice(0, 1), ...tables.empties.slice(0, 3), tables.booleans[1]];
  const texts = ["return", ...values.map((value) => `return ${value}`)];
  const exits = new Map(texts.map((exit) => [exit, exit.toLowerCase().replace("none", "null")]));
  if (statement.parent?.closest((node) => node === home || node.kind === "loop") !== home)
    exits.set("continue", "continue");
  const fits = makesSenseAt(statement);
  const own = returnsOf(home)
    .map((exit) => exit.child("value"))
    .filter((value) => !value || isLiteral(value) || (value.text.length < 20 && fits(value)));
  for (const value of own.slice(0, MOST_OWN_EXITS))
    exits.set(`return ${value?.text ?? ""}`.trim(), "as the function does");
  return exits;
}
