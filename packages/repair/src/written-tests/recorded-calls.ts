import { insert, type Edit } from "../candidate.js";
import { isPython } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { splice } from "../syntax/splice.js";
import type { Seam } from "./seam.js";

/**
 * The files of some seams, changed so that each call reports its arguments under the seam's index, to the `dbgCalls`
 * that a preload provides.
 */
export function withRecordedCalls(seams: readonly Seam[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const source of new Set(seams.map((seam) => seam.source))) {
    const record = isPython(source) ? python : javascript;
    const edits = seams.flatMap((seam, index) => (seam.source === source ? record(seam, index) : []));
    files.set(source.path, source.encode(splice(source.text, edits)));
  }
  return files;
}

function javascript({ node, parameters, needsInstance, imported }: Seam, index: number): Edit[] {
  const body = node.child("body");
  if (!body) return [];
  const receiver = needsInstance ? `, this, ${JSON.stringify(imported.name)}` : "";
  const call = `Reflect.get(process, "dbgCalls").record(${index}, [${parameters.map(rebuilt).join(", ")}]${receiver})`;
  if (body.kind === "block") return [insert(body.start + 1, `${call};`)];
  return [insert(body.start, `(${call}, `), insert(body.end, ")")];
}

/** An expression for what a parameter was given, made from the names that it binds. */
function rebuilt(pattern: Node): string {
  const [first] = pattern.children;
  if (pattern.kind === "name" || !first) return /^[\w$]+/.exec(pattern.text)?.[0] ?? "{}";
  if (pattern.text.startsWith("...")) return `...${rebuilt(first)}`;
  if (pattern.kind === "entry")
    return `${pattern.child("key")?.text ?? rebuilt(first)}: ${rebuilt(pattern.child("value") ?? first)}`;
  if (first.start === pattern.start || !/^[{[]/.test(pattern.text)) return rebuilt(first);
  const inner = pattern.children.map(rebuilt).join(", ");
  return pattern.text.startsWith("{") ? `{ ${inner} }` : `[${inner}]`;
}

function python({ node, parameters, needsInstance }: Seam, index: number): Edit[] {
  const first = node.child("body")?.child("statement");
  if (!first) return [];
  let isByName = false;
  const passed = parameters.flatMap(({ text }) => {
    const [, stars = "", name = ""] = /^(\**)(\w*)/.exec(text) ?? [];
    const argument = isByName && stars === "" ? `${name}=${name}` : stars + name;
    isByName ||= stars !== "";
    return name === "" ? [] : argument;
  });
  const call = `dbgCalls.record(${[index, needsInstance ? "self" : "None", ...passed].join(", ")})`;
  return [insert(first.start, call + (first.linePrefix.trim() === "" ? `\n${first.linePrefix}` : "; "))];
}
