import type { Node } from "../syntax/node.js";
import { bodyAround, nameOfFunction } from "../syntax/queries.js";
import { listOf, type Value } from "./value.js";

const DEEPEST = 5;

const OF_TEXT =
  /^(trim\w*|[lr]?strip|split\w*|to\w+Case|lower|upper|title|replace\w*|(starts|ends)[wW]ith|match|pad\w+|encode)$/;
const OF_LIST = /^(map|flatMap|filter|forEach|find\w*|some|every|reduce|sort|length|push|append|join|slice|includes)$/;
const OF_MAPPING = /^(get|items|keys|values)$/;

/** A value that a parameter could hold, going by what its function does with it. */
export function shapeOf(parameter: Node, isPython: boolean): Value {
  return new ShapeGuesser(isPython).ofBinding(parameter, 0);
}

class ShapeGuesser {
  constructor(private readonly isPython: boolean) {}

  ofBinding(binding: Node, depth: number): Value {
    if (this.isPython || !binding.text.startsWith("{")) return this.ofUses(usesOf(binding), depth);
    const pattern = binding.children[0]?.text.startsWith("{") ? binding.children[0] : binding;
    const items = pattern.children.flatMap((entry) => {
      const key = /^[\w$]+/.exec(entry.text)?.[0];
      const inner = entry.child("value");
      return key && inner ? { label: `${key}: `, value: this.ofBinding(inner, depth + 1) } : [];
    });
    return { open: "{ ", close: " }", items };
  }

  /** `direct` are the expressions that stand for the value. */
  private ofUses(direct: readonly Node[], depth: number): Value {
    if (depth > DEEPEST) return "1";
    const uses = [...direct, ...direct.flatMap((use) => [...bindingsOf(use).flatMap(usesOf), ...fieldUsesOf(use)])];
    const keys = new Map<string, Node[]>();
    const fields = new Map<string, Node[]>();
    const elements: Node[] = [];
    const add = (to: Map<string, Node[]>, key: string, use: Node): void =>
      void to.set(key, [...(to.get(key) ?? []), use]);
    let plain = "1";
    let isList = false;

    for (const use of uses) {
      const { parent } = use;
      if (!parent) continue;
      const call = parent.slot === "callee" ? parent.parent : null;
      const name = parent.child("property")?.text ?? "";
      const index = parent.child("index");
      const first = call?.child("argument");
      if (use.slot === "callee") plain = this.isPython ? "lambda *_: 1" : "() => 1";
      else if (parent.kind === "loop" && use.slot === "value") elements.push(...usesOf(parent.child("left")));
      else if (use.slot === "value" && /^for /.test(parent.text)) elements.push(...usesOf(parent.child("left")));
      else if (use.slot === "argument") isList ||= /^(len|sum|sorted|max|min|enumerate)\(/.test(parent.text);
      else if (use.slot !== "object") continue;
      else if (index?.kind === "string") add(keys, index.text.replaceAll("'", '"'), parent);
      else if (index) elements.push(parent);
      else if (OF_TEXT.test(name) && call) plain = '"a"';
      else if (this.isPython && call && OF_MAPPING.test(name)) {
        if (first?.kind === "string") add(keys, first.text.replaceAll("'", '"'), call);
        plain = '{"a": 1}';
      } else if (OF_LIST.test(name) && (call || name === "length")) {
        isList = true;
        elements.push(...usesOf(first?.childrenIn("parameter")[name === "reduce" ? 1 : 0]));
      } else add(fields, name, parent);
    }

    const items = (from: Map<string, Node[]>, mark: string) =>
      Array.from(from, ([key, inner]) => ({ label: key + mark, value: this.ofUses(inner, depth + 1) }));
    if (!this.isPython && keys.size + fields.size > 0)
      return { open: "{ ", close: " }", items: [...items(fields, ": "), ...items(keys, ": ")] };
    if (keys.size > 0) return { open: "{", close: "}", items: items(keys, ": ") };
    if (fields.size > 0) return { open: "SimpleNamespace(", close: ")", items: items(fields, "=") };
    return plain === "1" && (isList || elements.length > 0) ? listOf([this.ofUses(elements, depth + 1)]) : plain;
  }
}

/** Where the name that a parameter or a variable declares is read. */
function usesOf(binding: Node | undefined): Node[] {
  const name = /^(?:(?:const|let|var)\s+)?([\w$]+)/.exec(binding?.text ?? "")?.[1];
  if (!binding || name === undefined) return [];
  return bodyAround(binding)
    .descendants()
    .filter(({ kind, role, text }) => kind === "name" && role === "value" && text === name);
}

/** The variable that a value is put in, or the parameter that takes it in a function of the same file. */
function bindingsOf(use: Node): Node[] {
  const { parent } = use;
  if (parent?.kind === "declarator" && use.slot === "value") return parent.childrenIn("name");
  if (parent?.kind === "assignment" && use.slot === "right")
    return parent.children.filter(({ kind, slot }) => kind === "name" && slot === "left");
  if (parent?.kind !== "call" || use.slot !== "argument") return [];
  const called = use
    .closest(({ kind }) => kind === "module")
    ?.descendants()
    .find((node) => node.kind === "function" && nameOfFunction(node) === parent.child("callee")?.text);
  const parameter = called?.childrenIn("parameter")[parent.childrenIn("argument").indexOf(use)];
  return parameter ? [parameter] : [];
}

/** For a value that a constructor keeps, as in `this.items = items`: where its class reads that field. */
function fieldUsesOf(use: Node): Node[] {
  const field = use.parent?.kind === "assignment" && use.slot === "right" ? use.parent.child("left") : undefined;
  const owner = field?.kind === "member" ? use.closest(({ kind }) => kind === "class") : undefined;
  return (
    owner
      ?.descendants()
      .filter(({ kind, role, text }) => kind === "member" && role === "value" && text === field?.text) ?? []
  );
}
