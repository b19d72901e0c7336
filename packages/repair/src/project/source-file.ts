import { decodeText, encodeText, type DecodedText } from "@dbg/runner";
import type { Language, Layout } from "../languages/language.js";
import type { Node } from "../syntax/node.js";

export interface Location {
  readonly file: string;
  readonly line: number;
}

/** One file of code, as the snapshot has it. */
export class SourceFile {
  readonly text: string;
  private readonly encoding: DecodedText["encoding"];
  private parsed: Node | null | undefined;
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly bytes: Buffer,
    readonly language: Language,
  ) {
    ({ text: this.text, encoding: this.encoding } = decodeText(bytes));
  }

  /** Null when the file does not parse. */
  get tree(): Node | null {
    if (this.parsed === undefined) this.parsed = this.language.parse(this.path, this.text);
    return this.parsed;
  }

  /** Every node of the tree, outermost first. None when the file does not parse. */
  get nodes(): Node[] {
    return this.tree?.descendants() ?? [];
  }

  get lineCount(): number {
    return this.starts.length - Number(this.text.endsWith("\n"));
  }

  get newline(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }

  /** The bytes of another text, stored as this file is. */
  encode(text: string): Buffer {
    return encodeText({ text, encoding: this.encoding });
  }

  lineAt(offset: number): number {
    const { starts } = this;
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }

  /** Where a line begins, a byte-order mark aside; the end of the text for a line past the last. */
  lineStart(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** Without its line ending. */
  lineText(line: number): string {
    return this.text.slice(this.lineStart(line), this.lineStart(line + 1)).replace(/\r?\n$/, "");
  }

  /** Some whole lines, with their endings. */
  linesText(first: number, count: number): string {
    return this.text.slice(this.lineStart(first), this.lineStart(first + count));
  }

  layoutAt(node: Node): Layout {
    const indent = /^[ \t]*/.exec(this.lineText(this.lineAt(node.start)))?.[0] ?? "";
    const indentStep = /^(\t| {2,8})(?=[^\s*])/m.exec(this.text)?.[1] ?? "  ";
    return { fileText: this.text, newline: this.newline, indent, indentStep };
  }

  private get starts(): number[] {
    this.lineStarts ??= [
      Number(this.text.startsWith("\uFEFF")),
      ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1),
    ];
    return this.lineStarts;
  }
}

export const isPython = ({ language }: SourceFile): boolean => language.name === "python";
