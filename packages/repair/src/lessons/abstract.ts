import { interleave } from "../collections.js";
import { SourceFile } from "../project/source-file.js";
import { contains, type Node } from "../syntax/node.js";
import { nameOf } from "../syntax/queries.js";
import { splice, type Splice } from "../syntax/splice.js";
import { contextOf } from "./context.js";
import { differences, type Difference } from "./difference.js";
import { matchAt, variablesAt } from "./match.js";
import { templatesOf, type Pattern } from "./pattern.js";
import { declarationOf, gapsOf, isStandard, isVariable, spell } from "./spelling.js";

const MOST_PLACES = 8;
const MOST_VARIABLES = 2;
const LONGEST_CODE = 10_000;

/** A change to a file as a pattern that holds under other names. Null unless it is one small edit, once or repeated. */
export function abstractEdit(source: SourceFile, changed: Buffer): Pattern | null {
  const target = new SourceFile(source.path, changed, source.language);
  const found = source.tree && target.tree && differences(source.tree, target.tree);
  if (!found || found.length > MOST_PLACES) return null;
  const [first, ...others] = found.map((difference) => patternOf(difference, source, target));
  return first && others.every((other) => other?.before === first.before && other.after === first.after) ? first : null;
}

function patternOf(difference: Difference, source: SourceFile, target: SourceFile): Pattern | null {
  if ([...difference.before, ...difference.after].some(({ text }) => text.length > LONGEST_CODE)) return null;
  // What the new code picks out of the old, such as `user` to guard `user.name`, must not vanish inside a larger hole.
  const { picked } = holesOf(difference, source, new Set());
  const { before, after, variables } = holesOf(difference, source, picked);
  const [first] = difference.before;
  const inScope = variablesAt(first);
  const pattern: Pattern = {
    language: source.language.name,
    unit: first.role === "value" ? "expression" : "statements",
    before: templateOf(difference.before, before, source),
    after: templateOf(difference.after, after, target),
    variables: variables.map(({ hole, name }) => ({ hole, name, position: inScope.indexOf(name) })),
    context: contextOf(difference, source),
  };
  const isBound = variables.length <= MOST_VARIABLES && pattern.variables.every(({ position }) => position >= 0);
  return isBound && pattern.before !== pattern.after && templatesOf(pattern) && matchAt(pattern, first)
    ? pattern
    : null;
}

/** Makes a hole of each of the project's variables, and of each largest part that the edit leaves as it is. */
function holesOf(
  { before, after }: Difference,
  { language }: SourceFile,
  apart: ReadonlySet<string>,
): { before: Splice[]; after: Splice[]; variables: { hole: string; name: string }[]; picked: Set<string> } {
  const nodesOf = (roots: readonly Node[]): Node[] => roots.flatMap((root) => root.descendants());
  const keyOf = (node: Node): string => (node.kind === "name" && !isVariable(node) ? "." : "") + spell(node);
  const inBefore = new Set(nodesOf(before).map(keyOf));
  const inAfter = new Set(nodesOf(after).map(keyOf));
  const holes = new Map<string, string>();
  const variables: { hole: string; name: string }[] = [];
  const picked = new Set<string>();

  const holeFor = (node: Node): Splice[] => {
    const hole = holes.get(keyOf(node)) ?? `_${holes.size + 1}`;
    holes.set(keyOf(node), hole);
    if (node.kind === "name") return [{ start: node.start, end: node.start + nameOf(node).length, text: hole }];
    const isCode = node.role === "statement" || node.kind === "block";
    const text = !isCode || !language.phrases.hasBraces ? hole : node.kind === "block" ? `{ ${hole}; }` : `${hole};`;
    return [{ start: node.start, end: node.end, text }];
  };
  const canBeHole = (node: Node): boolean =>
    node.kind === "name"
      ? !isStandard(node, language)
      : node.kind === "block" ||
        (node.role === "statement" && !node.text.startsWith("elif")) ||
        (node.role !== "part" && node.role !== "binding" && node.slot !== "callee");

  const inOld = (node: Node): Splice[] => {
    const isRoot = before.some(
      (root) => root === node || (root.kind === "expression-statement" && root === node.parent),
    );
    const isKept = inAfter.has(keyOf(node)) && !nodesOf(node.children).some((inner) => apart.has(keyOf(inner)));
    return !isRoot && canBeHole(node) && (isKept || isVariable(node)) ? holeFor(node) : node.children.flatMap(inOld);
  };
  const old = before.flatMap(inOld);

  const inNew = (node: Node): Splice[] => {
    if (!canBeHole(node)) return node.children.flatMap(inNew);
    const declared = isVariable(node) ? declarationOf(node) : undefined;
    const isOwn = declared && after.some((root) => contains(root, declared.node));
    const wasOwn = (): boolean => nodesOf(before).some((one) => one.role !== "value" && keyOf(one) === keyOf(node));
    if (isOwn && !wasOwn()) return [];
    if (holes.has(keyOf(node))) return holeFor(node);
    if (node.role === "value" && inBefore.has(keyOf(node)) && (declared ?? node.children.length > 0))
      picked.add(keyOf(node));
    if (!declared) return node.children.flatMap(inNew);
    const hole = holeFor(node);
    variables.push({ hole: hole[0]?.text ?? "", name: declared.name });
    return hole;
  };
  return { before: old, after: after.flatMap(inNew), variables, picked };
}

/** The code with its holes, without comments, and indented from the margin by two spaces a level. */
function templateOf(roots: readonly Node[], holes: readonly Splice[], source: SourceFile): string {
  const [first] = roots;
  if (!first) return "";
  const { indent, indentStep } = source.layoutAt(first);
  const comment = source.language.phrases.hasBraces ? /\s*(\/\/.*|\/\*[^]*?\*\/)/g : /\s*#.*/g;
  const write = (node: Node): string => {
    const hole = holes.find((span) => span.start === node.start && span.end === node.end);
    if (hole) return hole.text;
    const inside = node.kind === "name" && holes.filter((span) => contains(node, span));
    if (inside) return splice(node.text, inside, node.start);
    const isText = node.children.length === 0 || node.text.startsWith("`");
    const gaps = gapsOf(node).map((gap) => (isText ? gap : gap.replace(comment, "")));
    return interleave([gaps, node.children.map(write)]).join("");
  };
  return roots
    .map(write)
    .join(`\n${indent}`)
    .replaceAll("\r\n", "\n")
    .replaceAll(`\n${indent}`, "\n")
    .replace(/(?<=\n)[ \t]+/g, (deeper) => deeper.replaceAll(indentStep, "  "));
}
