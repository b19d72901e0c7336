import { escapeRegExp } from "es-toolkit";
import { isPython, type SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { functionAround, nameOfFunction } from "../syntax/queries.js";

/** A function that a test can import and call. */
export interface Seam {
  readonly source: SourceFile;
  readonly node: Node;
  /** As a report names it: `total` or `Cart.total`. */
  readonly title: string;
  /** What the test imports: the function, or the class or object that holds it. */
  readonly imported: Export;
  /** What stands before the arguments. For a method of an instance, its bare name. */
  readonly callee: string;
  readonly needsInstance: boolean;
  /** Without Python's `self` or `cls`. */
  readonly parameters: readonly Node[];
}

interface Export {
  readonly name: string;
  readonly isDefault: boolean;
}

/** A function of a file, by the lines that it spans. */
export interface FunctionSpan {
  name: string;
  first: number;
  last: number;
}

export const functionsIn = (source: SourceFile): Node[] => source.nodes.filter(({ kind }) => kind === "function");

/** The functions that have a name, outermost first. */
export const namedFunctions = (source: SourceFile): FunctionSpan[] =>
  functionsIn(source).flatMap((node) => {
    const name = nameOfFunction(node);
    return name === undefined ? [] : { name, first: source.lineAt(node.start), last: source.lineAt(node.end - 1) };
  });

/** The function through which a test can reach a line, or else why there is none, as a phrase. */
export function seamAt(source: SourceFile, line: number): Seam | string {
  const node = functionsIn(source).find(
    (one) => !functionAround(one) && source.lineAt(one.start) <= line && line <= source.lineAt(one.end - 1),
  );
  if (!node) return `${source.path}:${line} lies in no function`;
  const name = nameOfFunction(node);
  const seam = isPython(source) ? pythonSeam(node, name) : javascriptSeam(node, name);
  if (seam) return { source, node, ...seam };
  return `${name === undefined ? `the function at line ${line}` : `${name}()`} is not exported from ${source.path}`;
}

type Reach = Omit<Seam, "source" | "node">;

function pythonSeam(node: Node, name: string | undefined): Reach | null {
  if (name === undefined) return null;
  const all = node.childrenIn("parameter");
  const owner = node.closest(({ kind }) => kind === "class")?.child("name")?.text;
  const imported = { name: owner ?? name, isDefault: false };
  if (owner === undefined) return { title: name, imported, callee: name, needsInstance: false, parameters: all };
  const first = /^(self|cls)\b/.exec(all[0]?.text ?? "")?.[1];
  const needsInstance = first === "self" && name !== "__init__";
  const callee = name === "__init__" ? owner : needsInstance ? name : `${owner}.${name}`;
  return { title: `${owner}.${name}`, imported, callee, needsInstance, parameters: all.slice(first ? 1 : 0) };
}

function javascriptSeam(node: Node, name: string | undefined): Reach | null {
  const parameters = node.childrenIn("parameter");
  const member = node.parent?.kind === "entry" ? node.parent : undefined;
  const holder = member?.parent?.kind === "object" ? member.parent : member?.closest(({ kind }) => kind === "class");
  if (!member || !holder) {
    const imported = exportOf(node, name ?? "subject");
    return imported && { title: imported.name, imported, callee: imported.name, needsInstance: false, parameters };
  }
  if (name === undefined || !/^[\w$]+$/.test(name) || /^(static )?[gs]et /.test(member.text)) return null;
  if (holder.kind === "object" && assignedTo(holder) === "module.exports")
    return { title: name, imported: { name, isDefault: false }, callee: name, needsInstance: false, parameters };

  const imported = exportOf(holder, nameOfFunction(holder) ?? "subject");
  if (!imported) return null;
  const title = `${imported.name}.${name}`;
  const needsInstance = holder.kind === "class" && name !== "constructor" && !/^(\w+ )?static /.test(member.text);
  const callee = name === "constructor" ? `new ${imported.name}` : needsInstance ? name : title;
  return { title, imported, callee, needsInstance, parameters };
}

const assignedTo = ({ parent }: Node): string | undefined =>
  parent?.kind === "assignment" ? parent.child("left")?.text : undefined;

/** How a function, a class or an object that is declared at the top of its module leaves it. */
function exportOf(node: Node, name: string): Export | null {
  const statement = node.closest(({ parent }) => parent?.kind === "module");
  const target = assignedTo(node) ?? "";
  const code = statement?.parent?.text ?? "";
  if (node.slot === "argument") return null;
  if (target === "module.exports" || statement?.text.startsWith("export default")) return { name, isDefault: true };
  if (/^export\s/.test(statement?.text ?? "")) return { name, isDefault: false };

  const word = escapeRegExp(name);
  const lists = Array.from(code.matchAll(/(?:\bexport|\bmodule\.exports\s*=)\s*\{([^}]*)\}/g), ([, list]) => list);
  const entry = new RegExp(`(?:^|,)\\s*(?:([\\w$]+)\\s*:\\s*)?${word}(?:\\s+as\\s+([\\w$]+))?\\s*(?:,|$)`, "m");
  const listed = entry.exec(lists.join(","));
  const alias =
    /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1] ??
    new RegExp(`\\bexports\\.([\\w$]+)\\s*=\\s*${word}\\s*(?:;|$)`, "m").exec(code)?.[1] ??
    (listed ? (listed[1] ?? listed[2] ?? name) : undefined);
  if (alias !== undefined && alias !== "default") return { name: alias, isDefault: false };
  const isDefault = new RegExp(`(?:\\bmodule\\.exports\\s*=|\\bexport default)\\s*${word}\\s*(?:;|$)`, "m").test(code);
  return isDefault || alias === "default" ? { name, isDefault: true } : null;
}

/** The text of a call. `receiver` is the instance, for a seam that needs one. */
export const callOf = ({ callee }: Seam, receiver: string | null, inputs: string): string =>
  `${receiver === null ? "" : `${receiver}.`}${callee}(${inputs})`;
