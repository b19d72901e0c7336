import { languageOf } from "../languages/index.js";
import { SourceFile } from "../project/source-file.js";
import type { Node } from "./node.js";
import { functionAround, nameOfFunction } from "./queries.js";

/**
 * A file's text with its functions replaced by those of the same names in `code`. Null if there is none to replace, or
 * either does not parse. Other functions in `code` are added before the first that is replaced.
 */
export function withDefinitions(file: string, text: string, code: string): string | null {
  const language = languageOf(file);
  if (!language) return null;
  const margin = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? "";
  const source = new SourceFile(file, Buffer.from(text), language);
  const given = new SourceFile(file, Buffer.from(code.replace(new RegExp(`^${margin}`, "gm"), "")), language);
  const ours = functionsIn(source);
  const theirs = functionsIn(given);

  const pairs = theirs.flatMap((next) => {
    const [old, ...namesakes] = ours.filter((node) => nameOfFunction(node) === nameOfFunction(next));
    return old && namesakes.length === 0 ? { old, next } : [];
  });
  const [first] = pairs.sort((a, b) => a.old.start - b.old.start);
  if (!first) return null;

  const moved = (node: Node, beside: Node): string => {
    const from = given.layoutAt(node).indent;
    const to = source.layoutAt(beside).indent;
    return node.text.replace(new RegExp(`\\n${from}(?=.)`, "g"), `\n${to}`).replaceAll("\n", source.newline);
  };
  let result = text;
  for (const { old, next } of pairs.toReversed()) {
    // `const f = () => {}` and `function f() {}` can take each other's place only whole.
    const [was, now] = old.role === next.role ? [old, next] : [outermost(old), outermost(next)];
    result = result.slice(0, was.start) + moved(now, was) + result.slice(was.end);
  }
  const top = outermost(first.old);
  const isUsed = (node: Node): boolean => pairs.some(({ next }) => next.text.includes(`${nameOfFunction(node)}(`));
  const added = theirs.filter(
    (node) => !ours.some((old) => nameOfFunction(old) === nameOfFunction(node)) && isUsed(node),
  );
  const helpers = added.map((node) => moved(outermost(node), top) + source.newline.repeat(2)).join("");
  return result.slice(0, top.start) + helpers + result.slice(top.start);
}

function functionsIn({ tree }: SourceFile): Node[] {
  return (tree?.descendants() ?? []).filter(
    (node) => node.kind === "function" && !functionAround(node) && nameOfFunction(node) !== undefined,
  );
}

const outermost = (node: Node): Node => node.closest(({ parent }) => parent !== null && !parent.parent) ?? node;
