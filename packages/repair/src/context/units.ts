import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { functionAround, nameOfFunction } from "../syntax/queries.js";
import { DEFAULT } from "./imports.js";

/** The most lines of comments and decorators above a unit that count as part of it. */
const LONGEST_PREAMBLE = 20;

const CONSTRUCTOR = /^(constructor|__init__)$/;

/** A piece of code that is read as a whole: a function, a test, a constant of a module, or the rest of the module. */
export interface Unit {
  readonly source: SourceFile;
  /** Null for the module. */
  readonly node: Node | null;
  readonly title: string;
  /** What other code calls it by. */
  readonly names: readonly string[];
  /** The names in it, those in the units inside it aside. */
  readonly uses: ReadonlySet<string>;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The module comes first, and an outer unit before those inside it. */
export function unitsOf(source: SourceFile): [Unit, ...Unit[]] {
  const lastLine = source.lineCount;
  const module = { source, node: null, title: source.path, names: [], uses: new Set<string>(), firstLine: 1, lastLine };
  const units: [Unit, ...Unit[]] = [module];
  const main = /^(?:export default|module\.exports\s*=)\s*(?:async\s+)?(?:function\s+|class\s+)?([\w$]+)/m.exec(
    source.text,
  )?.[1];
  const owners = new Map<Node | null, Set<string>>();
  for (const node of source.nodes) {
    const naming = namingOf(node, source);
    const uses = naming ? new Set<string>() : (owners.get(node.parent) ?? module.uses);
    owners.set(node, uses);
    if (naming) {
      const names = main !== undefined && naming.names.includes(main) ? [...naming.names, DEFAULT] : naming.names;
      units.push({ source, node, title: naming.title, names, uses, ...linesOf(node, source) });
    }
    const isUse = node.slot === "property" || (node.kind === "name" && node.role !== "binding" && node.slot !== "key");
    if (isUse) uses.add(node.text);
  }
  return units;
}

function namingOf(node: Node, source: SourceFile): Pick<Unit, "title" | "names"> | null {
  if (node.kind === "function") return namingOfFunction(node, source);
  if (node.kind === "call") {
    const title = node.child("argument");
    const isTest = title?.kind === "string" && /^(t\.)?(test|it|specify)\b/.test(node.child("callee")?.text ?? "");
    return isTest && node.childrenIn("argument").length > 1 ? { title: title.text.slice(1, -1), names: [] } : null;
  }
  if ((node.kind !== "declarator" && node.kind !== "assignment") || functionAround(node)) return null;
  const target = node.child("name") ?? node.child("left");
  const value = node.child("value") ?? node.child("right");
  if (target?.kind !== "name" || !value || value.kind === "function" || value.text.startsWith("require(")) return null;
  const name = /^[\w$]+/.exec(target.text)?.[0] ?? target.text;
  return { title: name, names: [name] };
}

function namingOfFunction(node: Node, source: SourceFile): Pick<Unit, "title" | "names"> | null {
  const name = nameOfFunction(node);
  if (name === undefined) {
    const isMain = /^(export default|module\.exports\s*=)\s*$/.test(node.linePrefix);
    return isMain ? { title: source.path, names: [DEFAULT] } : null;
  }
  const holder = node.parent?.closest(({ kind }) => kind === "class" || kind === "function");
  const owner = holder?.kind === "class" ? holder.child("name")?.text : undefined;
  if (owner === undefined) return { title: name, names: [name] };
  return { title: `${owner}.${name}`, names: [CONSTRUCTOR.test(name) ? owner : name] };
}

function linesOf(node: Node, source: SourceFile): Pick<Unit, "firstLine" | "lastLine"> {
  const start = source.lineAt(node.start);
  const isPreamble = (line: number): boolean =>
    line >= Math.max(1, start - LONGEST_PREAMBLE) && /^\s*(\/[/*]|\*|#(?![\w!])|@)/.test(source.lineText(line));
  let firstLine = start;
  while (isPreamble(firstLine - 1)) firstLine--;
  return { firstLine, lastLine: source.lineAt(Math.max(node.start, node.end - 1)) };
}
