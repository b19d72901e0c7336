import { Binding, type Node } from "../../syntax/node.js";
import { atom, phrase, type Code } from "../../syntax/phrase.js";
import { calleeName, isTested } from "../../syntax/queries.js";

/** What is likely meant where a node has the form of one of JavaScript's traps, and the trap's name. */
export function* traps(node: Node): Iterable<[Code, string]> {
  const left = node.child("left");
  const right = node.child("right");
  const operator = node.operator?.text ?? "";
  const object = node.child("object");
  const index = node.child("index");
  const isOwn = phrase("Object.prototype.hasOwnProperty.call($1, $2)");
  const respelt = (text: string): Code => ({ text, binds: node.binds });

  if (node.text === "{}") yield [atom("Object.create(null)"), "bare object"];
  if (object && index && isTested(node)) yield [isOwn(object, index), "own key"];
  if (left && right && operator === "in") yield [isOwn(right, left), "own key for in"];
  if (left && right && /^[=!]==?$/.test(operator)) {
    const other = operator.length === 3 ? operator.slice(0, 2) : `${operator}=`;
    const meansNothing = right.kind === "nothing" && operator.length === 3;
    yield [
      respelt(`${left.text} ${other} ${meansNothing ? "null" : right.text}`),
      right.kind === "nothing" ? "both nothings" : "strictness",
    ];
    const negation = operator.startsWith("!") ? "!" : "";
    if (right.text === "NaN") yield [phrase(`${negation}Number.isNaN($1)`, Binding.PREFIX)(left), "NaN"];
  }
  if (node.kind !== "call") return;

  const name = calleeName(node)?.text;
  const receiver = node.child("callee")?.child("object");
  const given = node.childrenIn("argument");
  const [first] = given;
  if (receiver && name === "sort" && !first) yield [phrase("$1.sort((a, b) => a - b)")(receiver), "numeric sort"];
  if (receiver && name === "hasOwnProperty" && first) yield [isOwn(receiver, first), "borrowed hasOwnProperty"];
  if (receiver && name === "split" && /^["']\\n["']$/.test(first?.text ?? ""))
    yield [phrase("$1.split(/\\r?\\n/)")(receiver), "any line end"];
  if (receiver && name === "map" && first?.text === "parseInt")
    yield [phrase("$1.map(Number)")(receiver), "map parseInt"];
}
