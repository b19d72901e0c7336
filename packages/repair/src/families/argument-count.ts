import type { Node } from "../syntax/node.js";
import { calleeName, localsAt } from "../syntax/queries.js";
import type { Context, EditFamily, Guess, Traits } from "./family.js";
import { quote, within, withoutItem } from "./guesses.js";
import { isUnused } from "./inferred-types.js";
import { makesSenseAt } from "./reusable-code.js";

const MOST_NAMES = 20;
const MOST_CUSTOMARY = 4;
const LONGEST_ARGUMENT = 50;

/** Mends a call that lacks an argument, such as options that are not passed on, or that has one too many. */
export const argumentCount: EditFamily = {
  name: "argument-count",
  *propose(node, context) {
    if (node.kind !== "call" || !node.text.endsWith(")") || node.children.at(-1)?.end === node.end) return;
    yield* missing(node, context);
    yield* stray(node);
  },
};

function* missing(call: Node, { language, source, vocabulary }: Context): Iterable<Guess> {
  const given = call.childrenIn("argument");
  const name = calleeName(call)?.text;
  const declarations = vocabulary.named("function", name ?? "", source);
  const declaration = declarations.find((node) => source.text.startsWith(node.text, node.start)) ?? declarations[0];
  const parameters = declaration
    ?.childrenIn("parameter")
    .map(({ text }) => /[\w$]+/.exec(text)?.[0])
    .filter((parameter) => !/^(self|cls|this)$/.test(parameter ?? ""));
  const hasRoom = parameters !== undefined && parameters.length > given.length;
  const names = localsAt(call);
  const unused = new Set(names.filter(({ node }) => isUnused(node)).map((declared) => declared.name));
  // What other calls pass next, and the option that is named as the next parameter is.
  const wanted = parameters?.[given.length] ?? "";
  const customary = [
    ...vocabulary
      .named("call", name ?? "", source)
      .flatMap((other) => other.childrenIn("argument")[given.length] ?? [])
      .filter(({ text }) => text.length <= LONGEST_ARGUMENT && !text.includes("\n"))
      .slice(0, MOST_NAMES)
      .filter(makesSenseAt(call))
      .map(({ text }) => text),
    ...["this", ...names.map((declared) => declared.name)]
      .filter((owner) => vocabulary.propertiesBeside(owner, "").has(wanted))
      .map((owner) => `${owner}.${wanted}`),
  ];
  const last = given.at(-1)?.end ?? call.end - 1;
  const append = (argument: string, traits: Traits): Guess => ({
    edits: [within(call, { start: last, end: last }, given.length > 0 ? `, ${argument}` : argument)],
    claim: `the call of ${quote(name ?? call.text)} does not pass on ${quote(argument)}`,
    traits,
  });
  for (const text of [...new Set(customary)].slice(0, MOST_CUSTOMARY))
    yield append(text, ["as other calls do", hasRoom && "has room"]);
  if (language.tables.hasNamedArguments) {
    const isGiven = (key: string): boolean =>
      given.some((argument) => (argument.child("key") ?? argument).text === key);
    for (const { name: key, node } of names.filter((declared) => !isGiven(declared.name))) {
      if (node.parent?.text === `**${key}` && !isGiven(`**${key}`))
        yield append(`**${key}`, ["all options", unused.has(key) && "unused"]);
      else if (parameters ? parameters.indexOf(key) > given.length : unused.has(key))
        yield append(`${key}=${key}`, ["by name", hasRoom && "has room"]);
    }
  }
  const variables = names.slice(0, MOST_NAMES).map((declared) => declared.name);
  const values = [...variables, ...language.tables.booleans, "0", "1", "2", "10"];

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
      const sort = names.some((one) => one.name === value) ? "variable" : "literal";
      const rule = byName || parameters?.[position] === value ? "the parameter's name" : sort;
      yield {
        edits: [within(call, { start: at, end: at }, text)],
        claim: `the call of ${quote(name ?? call.text)} lacks the argument ${quote(value)}`,
        traits: [rule, next ? "in between" : hasRoom && "has room", unused.has(value) && "unused"],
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
      traits: ["stray", argument === given.at(-1) && "last"],
    };
  }
}
