import type { Phrases } from "../languages/language.js";
import type { Node } from "../syntax/node.js";
import { isTested } from "../syntax/queries.js";
import type { EditFamily, Guess } from "./family.js";
import { replace } from "./guesses.js";

const NOTHING = /^(missing|undefined|empty)$/;

/** Mends a well-known trap of the language: `if (count)` where 0 counts, `key in object` where it may be inherited. */
export const idiom: EditFamily = {
  name: "idiom",
  *propose(node, { language: { phrases, tables } }) {
    if (node.role !== "value") return;
    for (const [code, trap] of tables.traps(node)) yield replace(node, code, [trap]);

    const isNegated = node.kind === "unary" && /^(!|not)$/.test(node.operator?.text ?? "");
    const subject = isNegated ? node.child("operand") : node.parent?.kind === "unary" ? undefined : node;
    yield* otherTests(node, phrases.valueTests);
    const decides =
      subject && (isTested(subject) || (node.slot === "left" && /^(&&|and)$/.test(node.parent?.operator?.text ?? "")));
    if (!subject || !decides || !["name", "member", "index"].includes(subject.kind)) return;
    for (const [name, holds, fails] of phrases.valueTests) {
      if (NOTHING.test(name)) yield replace(node, (isNegated ? holds : fails)(subject), [`only if ${name}`]);
      else if (/^(string|function)$/.test(name))
        yield replace(node, (isNegated ? fails : holds)(subject), ["only a type"]);
    }
  },
};

/** The other way round: a test for nothing, where an empty value should count as nothing too. */
function* otherTests(node: Node, tests: Phrases["valueTests"]): Iterable<Guess> {
  const subject = node.child("left");
  const [, isFalsy, isTruthy] = tests[0] ?? [];
  if (!subject || !isFalsy || !isTruthy || node.child("right")?.kind !== "nothing" || !isTested(node)) return;
  yield replace(node, (/!|not/.test(node.operator?.text ?? "") ? isTruthy : isFalsy)(subject), ["any empty value"]);
}
