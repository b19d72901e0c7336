import { Binding, type Node } from "../../syntax/node.js";
import { atom, phrase, type Code } from "../../syntax/phrase.js";
import { calleeName, isTested } from "../../syntax/queries.js";

/** What is likely meant where a node has the form of one of JavaScript's traps, and how likely. */
export function* traps(node: Node): Iterable<[Code, number]> {
  const [left, right, operator] = [node.child("left"), node.child("right"), node.operator?.text ?? ""];
  const [object, index] = [node.child("object"), node.child("index")];
  const isOwn = phrase("Object.prototype.hasOwnProperty.call($1, $2)");
  const respelt = (text: string): Code => ({ text, binds: node.binds });

  if (node.text === "{}") yield [atom("Object.create(null)"), 0.45];
  if (object && index && isTested(node)) yield [isOwn(object, index), 0.5];
  if (left && right && operator === "in") yield [isOwn(right, left), 0.6];
  if (object?.text === "this" && node.kind === "member" && node.slot === "argument")
    yield [phrase("$1.bind(this)")(node), 0.45];
  if (node.kind === "update") {
    const operand = node.child("operand")?.text ?? "";
    const turned = node.text.startsWith(operator) ? operand + operator : operator + operand;
    if (node.slot !== "other" && node.parent?.kind !== "expression-statement") yield [respelt(turned), 0.7];
  }
  if (left && right && /^[=!]==?$/.test(operator)) {
    const other = operator.length === 3 ? operator.slice(0, 2) : `${operator}=`;
    const meansNothing = right.kind === "nothing" && operator.length === 3;
    yield [
      respelt(`${left.text} ${other} ${meansNothing ? "null" : right.text}`),
      right.kind === "nothing" ? 0.65 : 0.4,
    ];
    const negation = operator.startsWith("!") ? "!" : "";
    if (right.text === "NaN") yield [phrase(`${negation}Number.isNaN($1)`, Binding.PREFIX)(left), 1];
  }
  if (node.kind !== "call") return;

  const [name, receiver, given] = [
    calleeName(node)?.text,
    node.child("callee")?.child("object"),
    node.childrenIn("argument"),
  ];
  const [first] = given;
  if (receiver && name === "sort" && !first) yield [phrase("$1.sort((a, b) => a - b)")(receiver), 0.8];
  if (receiver && name === "hasOwnProperty" && first) yield [isOwn(receiver, first), 0.65];
  if (receiver && name === "split" && /^["']{2}$/.test(first?.text ?? "")) yield [phrase("[...$1]")(receiver), 0.55];
  if (receiver && name === "split" && /^["'] ["']$/.test(first?.text ?? ""))
    yield [phrase("$1.split(/\\s+/)")(receiver), 0.55];
  if (receiver && name === "split" && /^["']\\n["']$/.test(first?.text ?? ""))
    yield [phrase("$1.split(/\\r?\\n/)")(receiver), 0.55];
  if (receiver && name === "map" && first?.text === "parseInt") yield [phrase("$1.map(Number)")(receiver), 0.9];
  if (name === "assign" && first && first.kind !== "object")
    yield [atom(`Object.assign({}, ${given.map(({ text }) => text).join(", ")})`), 0.6];
  // In a replacement that is a string, `$&` has a meaning.
  const replacement = /^replace(All)?$/.test(name ?? "") ? given[1] : undefined;
  if (replacement && ["name", "member"].includes(replacement.kind)) {
    const at = replacement.start - node.start;
    yield [atom(`${node.text.slice(0, at)}() => ${node.text.slice(at)}`), 0.45];
  }
}
