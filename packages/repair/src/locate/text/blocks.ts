import { testSpansIn } from "../../audit/inline-tests.js";
import type { SourceFile } from "../../project/source-file.js";

/** A function, a method, a type or a constant, known by its first line and by the indentation of the rest. */
export interface Block {
  readonly source: SourceFile;
  readonly name: string;
  readonly first: number;
  readonly last: number;
  /** Whether it stands among the tests of a file that also has source. */
  readonly isTest: boolean;
}

const DECLARED = [
  /^\s*(?:[\w()"]+\s+)*?(?:func|fn|fun|defp?|function|sub)\s+(?:\([^)]*\)\s*|self\.)?(\w+)/,
  /^\s*(?:pub\S*\s+)?(?:var|const|static|macro_rules!)\s+(\w+)\s*[:={]/,
  /^\s*(?!(?:return|new|else|throw|case)\b)(?:[\w@<>[\],.?*&:]+\s+)+[*&]?(?:\w+::)?(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^;]*(?:$|\)[\w\s,.]*\{)/,
  /^\s*(?:\w+\s+)*static final [\w<>[\], .]+\s(\w+)\s*=/,
  /^(\w+)\s*\(\)\s*\{/,
];

const COMMENT = /^\s*(\/\/|\/?\*|#(?!\[))/;

export const isCode = (text: string): boolean => /\w/.test(text) && !COMMENT.test(text);

export function blocksOf(source: SourceFile): Block[] {
  const tests = testSpansIn(source.path, source.text);
  const blocks: Block[] = [];
  for (let first = 1; first <= source.lineCount; first++) {
    const head = source.lineText(first);
    const name =
      isCode(head) && head.length < 300 ? DECLARED.flatMap((form) => form.exec(head)?.[1] ?? [])[0] : undefined;
    if (name === undefined) continue;
    const depth = head.search(/\S/);
    const isInside = (text: string): boolean => {
      const indent = text.search(/\S/);
      // A head may go on at its own depth, and a raw string at none.
      return (
        indent < 0 ||
        indent > depth ||
        /^\s*([){]|where\b|\w+:$)/.test(text) ||
        (indent < depth && !/^\s*(\}|end\b)/.test(text))
      );
    };
    let last = first;
    while (!/[;}]\s*$/.test(head) && last < source.lineCount && isInside(source.lineText(last + 1))) last++;
    const start = source.lineStart(first) + depth;
    blocks.push({ source, name, first, last, isTest: tests.some((span) => span.start <= start && start < span.end) });
    first = last;
  }
  return blocks;
}

export const textOf = ({ source, first, last }: Block): string => source.linesText(first, last + 1 - first);

export const namesIn = (text: string): Set<string> => new Set(text.replace(/\/\/.*/g, "").match(/[A-Za-z_]\w*/g));
