import type { Node } from "../syntax/node.js";
import { calleeName, functionAround, nameOfFunction, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, within, withoutItem } from "./guesses.js";

const MOST_NAMES = 20;

/** Mends a call that lacks an argument, such as options that are not passed on, or that has one too many. */
export const argumentCount: EditFamily = {
  name: "argument-count",
  *propose(node, context) {
    if (node.kind !== "call" || !node.text.endsWith(")") || node.children.at(-1)?.end === node.end) return;
    yield* missing(node, context);
    yield* stray(node);
  },
};

function* missing(call: Node, { language, source }: Context): Iterable<Guess> {
  const given = call.childrenIn("argument");
  const name = calleeName(call)?.text;
  const declaration = source.tree
    ?.descendants()
    .find((node) => node.kind === "function" && nameOfFunction(node) === name);
  const parameters = declaration
    ?.childrenIn("parameter")
    .map(({ text }) => /[\w$]+/.exec(text)?.[0])
    .filter((parameter) => !/^(self|cls|this)$/.test(parameter ?? ""));
  const hasRoom = parameters !== undefined && parameters.length > given.length;
  const names = namesInScope(call).filter((declared) => !declared.callable && functionAround(declared.node));
  const values = [
    ...names.slice(0, MOST_NAMES).map((declared) => declared.name),
    ...language.tables.booleans,
    "0",
    "1",
    "2",
    "10",
  ];

  for (let position = hasRoom ? 0 : given.length; position <= given.length; position++) {
    const next = given[position];
    const at = next?.start ?? given.at(-1)?.end ?? call.end - 1;
    for (const value of values.filter((text) => !given.some((argument) => argument.text === text))) {
      // After an argument that is passed by name, another can only be passed by name too.
      const byName = given.slice(0, position).some(({ kind, text }) => kind === "entry" || text.startsWith("**"));
      if (byName && (next || !parameters?.includes(value) || given.some((other) => other.child("key")?.text === value)))
        continue;
      const argument = byName ? `${value}=${value}` : value;
      const text = next ? `${argument}, ` : given.length > 0 ? `, ${argument}` : argument;
      yield {
        edits: [within(call, { start: at, end: at }, text)],
        claim: `the call of ${quote(name ?? call.text)} lacks the argument ${quote(value)}`,
        likelihood: byName || parameters?.[position] === value ? 1 : hasRoom && !next ? 0.6 : 0.35,
      };
    }
  }
}

function* stray(call: Node): Iterable<Guess> {
  const given = call.childrenIn("argument");
  for (const argument of given) {
    yield {
      edits: [withoutItem(call, given, argument)],
      claim: `the argument ${quote(argument.text)} does not belong`,
      likelihood: argument === given.at(-1) ? 0.4 : 0.3,
    };
  }
}
