import { insert, rewrite } from "../candidate.js";
import { languageOf } from "../languages/index.js";
import { SourceFile } from "../project/source-file.js";
import type { Node } from "./node.js";
import { functionAround, nameOfFunction } from "./queries.js";
import { splice } from "./splice.js";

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
  const replacements = pairs.map(({ old, next }) => {
    // `const f = () => {}` and `function f() {}` can take each other's place only whole.
    const whole = (node: Node): Node => (old.role === next.role ? node : outermost(node));
    return rewrite(whole(old), moved(whole(next), whole(old)));
  });
  const top = outermost(first.old);
  const isUsed = (node: Node): boolean => pairs.some(({ next }) => next.text.includes(`${nameOfFunction(node)}(`));
  const added = theirs.filter(
    (node) => !ours.some((old) => nameOfFunction(old) === nameOfFunction(node)) && isUsed(node),
  );
  const helpers = added.map((node) => moved(outermost(node), top) + source.newline.repeat(2)).join("");
  return splice(text, [insert(top.start, helpers), ...replacements]);
}

const functionsIn = ({ nodes }: SourceFile): Node[] =>
  nodes.filter((node) => node.kind === "function" && !functionAround(node) && nameOfFunction(node) !== undefined);

const outermost = (node: Node): Node => node.closest(({ parent }) => parent !== null && !parent.parent) ?? node;
