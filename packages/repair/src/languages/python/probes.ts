import { Binding, type Node } from "../../syntax/node.js";
import { siblingAt } from "../../syntax/queries.js";
import type { Wrap } from "../../syntax/splice.js";
import { halve, markedVariantAt } from "../choices.js";
import { UNSET, type Probes, type Site } from "../language.js";

/** A built-in that the probe provides. Two leading underscores would be renamed inside a class. */
export const RUNTIME = "_dbg_";

export const probes: Probes = {
  hit: (node: Node, place: number): Wrap | null =>
    node.text.startsWith("from __future__") ? null : before(node, `${RUNTIME}.hit(${place})`),

  step(node: Node): Wrap | null {
    const body = node.child("body");
    const first = body?.kind === "block" ? body.children[0] : body;
    return first ? before(first, `${RUNTIME}.step()`) : null;
  },

  see: ({ start, end }: Node, slot: number): Wrap => ({ start, end, open: `${RUNTIME}.see(${slot}, (`, close: "))" }),

  forget: (node: Node, slots: readonly number[]): Wrap =>
    before(node, `not (${slots.map((slot) => `${RUNTIME}.see(${slot}, "${UNSET}"),`).join(" ")})`),

  canSwitch(node: Node): boolean {
    const { kind, role, parent } = node;
    if (role === "value") {
      const isOperand = parent?.kind === "logical" || parent?.kind === "expression-statement" || kind === "assignment";
      return node.needs <= Binding.CONDITIONAL + 1 && !isOperand;
    }
    // A compound statement would have to be indented anew, and one before a semicolon would take the next with it.
    const next = siblingAt(node, 1);
    const isSimple = kind === "expression-statement" || kind === "return" || kind === "jump" || kind === "throw";
    // Indenting a variant would change the text of a string that spans lines.
    return role === "statement" && isSimple && !/"""|'''/.test(node.text) && (!next || next.linePrefix.trim() === "");
  },

  choose({ node, at }: Site, number: number, variants: readonly string[]): Wrap {
    const pick = `${RUNTIME}.pick(${number})`;
    const mark = (index: number): string => `#dbg:${number}:${index + 1}\n`;
    if (node.role === "value") {
      const marked = variants.map((text, index) => `${mark(index)}${text}\n`);
      const tree = halve(marked, (upTo, low, high) => `(${low}) if ${pick}<=${upTo} else (${high})`);
      return { start: node.start, end: node.end, open: `((${tree}) if ${pick} else (`, close: "))" };
    }
    const indent = indentOf(node);
    const marked = variants.map((text, index) => mark(index) + (text.trim().replaceAll(`\n${indent}`, "\n") || "pass"));
    const tree = halve(marked, (upTo, low, high) => `if ${pick}<=${upTo}:${nested(low)}\nelse:${nested(high)}`);
    const choice = `\nif ${pick}:${nested(tree)}\n${at === "node" ? "else: " : ""}`.replaceAll("\n", `\n${indent}`);
    const start = at === "after" ? node.end : node.start;
    const end = at === "before" ? node.start : node.end;
    return { start, end, open: choice, close: "" };
  },

  variantAt: markedVariantAt,

  finish: (text: string): string => text,
};

/** A statement gets a line of its own, as it may be one that cannot follow a semicolon. */
export function before(node: Node, call: string): Wrap {
  const { start, end } = node;
  if (node.role === "value") return { start, end, open: `(${call} or (`, close: "))" };
  // Nothing can stand between an `if` and its `elif`.
  const condition = node.slot === "else" ? node.child("condition") : undefined;
  if (condition) return before(condition, call);
  const line = `\n${indentOf(node)}`;
  return { start, end, open: line + call + line, close: "" };
}

/** That of its block. A block on its header's line is moved to the next, one space deeper. */
export function indentOf(statement: Node): string {
  const block = statement.parent;
  if (block?.kind !== "block") return block?.parent ? indentOf(block) : "";
  const prefix = (block.children[0] ?? statement).linePrefix;
  return prefix.trim() === "" ? prefix : `${block.parent ? indentOf(block.parent) : ""} `;
}

const nested = (lines: string): string => `\n${lines}`.replaceAll("\n", "\n ");
