import { narrowed, type Edit } from "../candidate.js";
import { removal } from "../families/guesses.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { atom, fitted, type Code } from "../syntax/phrase.js";
import { nameOf, namesInScope } from "../syntax/queries.js";
import { holeOf, templatesOf, type Pattern, type Template } from "./pattern.js";
import { haveSameTokens, spell } from "./spelling.js";

/** A place that fits a pattern's `before`, and what each hole stands for there. */
export interface Match {
  readonly pattern: Pattern;
  readonly nodes: readonly [Node, ...Node[]];
  readonly holes: ReadonlyMap<string, Node>;
}

/** How far above a place the edit's result may begin, as `await` does above a call. */
const LEVELS_MENDED = 2;

const TOKEN = /\s+|[\w$]+|"[^"\n]*"|'[^'\n]*'|[-+*/%<>=!&|?]+|[^]/g;

export function matchAt(pattern: Pattern, node: Node): Match | null {
  const before = templatesOf(pattern)?.before;
  if (!before || node.role !== (pattern.unit === "expression" ? "value" : "statement")) return null;
  const holes = new Map<string, Node>();
  const [first, ...others] = rowAt(before, node, holes) ?? [];
  return first ? { pattern, nodes: [first, ...others], holes } : null;
}

/** Whether the place is part of code that already reads as the edit would leave it. */
export function isMended({ pattern, nodes, holes }: Match): boolean {
  const [node] = nodes;
  const after = templatesOf(pattern)?.after;
  if (!after || after.roots.length === 0) return false;
  const starts: Node[] = [];
  for (let outer = node.parent; outer && starts.length < LEVELS_MENDED; outer = outer.parent) starts.push(outer);
  const siblings = node.parent?.children ?? [];
  const index = siblings.indexOf(node);
  starts.push(...siblings.slice(Math.max(0, index - after.roots.length + 1), index));
  if (after.roots.length > nodes.length) starts.push(node);
  // An edit that only takes something away leaves a hole, which anything fits.
  return !after.roots.every(holeOf) && starts.some((start) => rowAt(after, start, new Map(holes)));
}

/** The names that a pattern's `variables` may become at a node, the nearest first. Never what is imported. */
export function variablesAt(node: Node): string[] {
  const isImported = (declared: Node): boolean =>
    declared.closest(
      ({ kind, text }) =>
        kind === "import" || (kind === "declarator" && /=\s*require\(/.test(text) && !text.includes("=>")),
    ) !== undefined;
  return namesInScope(node).flatMap((declared) => (isImported(declared.node) ? [] : declared.name));
}

/** The edit that the pattern makes of a match, with `names` for its variables. Null if it changes nothing. */
export function editAt(match: Match, names: readonly string[], source: SourceFile): Edit | null {
  const { pattern, nodes } = match;
  const [first] = nodes;
  const after = templatesOf(pattern)?.after;
  const [root] = after?.roots ?? [];
  if (!after || (after.roots.length > 1 && first.slot !== "statement")) return null;
  if (!root && nodes.length === 1) return removal(first, source);

  const given = new Map<string, Code>(match.holes);
  pattern.variables.forEach(({ hole }, index) => given.set(hole, atom(names[index] ?? "")));
  let text = filled(after, given, match, source);
  if (root && first.role === "value") {
    const { binds } = given.get(holeOf(root) ?? "") ?? root;
    text = fitted({ text, binds }, Math.min(first.needs, first.binds));
    text = source.language.phrases.opening(text, first, source.text);
  }

  const old = source.text.slice(first.start, nodes.at(-1)?.end);
  if (old === text) return null;
  return {
    ...narrowed(first.start, old, text, TOKEN),
    anchor: nodes.length === 1 ? { node: first, at: "node" } : null,
  };
}

function rowAt({ roots }: Template, node: Node, holes: Map<string, Node>): Node[] | null {
  if (roots[0] && !holeOf(roots[0]) && roots[0].kind !== node.kind) return null;
  const siblings = roots.length > 1 && node.slot === "statement" ? (node.parent?.children ?? []) : [node];
  const row = siblings.slice(siblings.indexOf(node)).slice(0, roots.length);
  return row.length === roots.length && roots.every((root, index) => fits(root, row[index], holes)) ? row : null;
}

function fits(template: Node, node: Node | undefined, holes: Map<string, Node>): boolean {
  if (!node) return false;
  const hole = holeOf(template);
  if (hole === undefined) {
    const { children } = template;
    return haveSameTokens(template, node) && children.every((child, index) => fits(child, node.children[index], holes));
  }
  const bound = holes.get(hole) ?? node;
  holes.set(hole, bound);
  return bound === node || spell(bound) === spell(node);
}

/** A template's text with its holes filled, laid out as the file is. */
function filled(template: Template, given: ReadonlyMap<string, Code>, match: Match, source: SourceFile): string {
  const { newline, indent, indentStep } = source.layoutAt(match.nodes[0]);
  const usesSemicolons = /;\s*$/m.test(source.text);
  const laidOut = (from: number, to?: number): string =>
    template.text
      .slice(from, to)
      .replace(to === undefined ? /;(?=\n|$)/g : /;(?=\n)/g, usesSemicolons ? ";" : "")
      .replace(/\n((?: {2})*)/g, (_, steps: string) => newline + indent + indentStep.repeat(steps.length / 2));
  const holesIn = (node: Node): Node[] =>
    given.has(holeOf(node) ?? (node.kind === "name" ? nameOf(node) : "")) ? [node] : node.children.flatMap(holesIn);

  let text = "";
  let done = 0;
  for (const node of template.roots.flatMap(holesIn)) {
    const hole = holeOf(node) ?? nameOf(node);
    const code = given.get(hole) ?? atom("");
    const bound = match.holes.get(hole);
    text += laidOut(done, node.start - template.start);
    const depth = text.includes("\n") ? (/\n([ \t]*).*$/.exec(text)?.[1] ?? "") : indent;
    const isInner = node.role === "value" && !template.roots.includes(node);
    const piece = isInner && node.needs > (bound?.needs ?? 0) ? fitted(code, node.needs) : code.text;
    text += bound ? piece.replaceAll(`\n${source.layoutAt(bound).indent}`, `\n${depth}`) : piece;
    done = node.end - template.start;
  }
  return text + laidOut(done);
}
