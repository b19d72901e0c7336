/** A part of a line, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  kind: string;
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;

const grammar = (comment: string, string: string, keywords: string, literals: string): RegExp =>
  new RegExp(
    [
      `(?<comment>${comment})`,
      `(?<string>${string})`,
      String.raw`(?<keyword>(?<![\w$.])(?:${keywords.replaceAll(" ", "|")})(?![\w$]))`,
      String.raw`(?<literal>(?<![\w$])(?:${literals.replaceAll(" ", "|")}|\d[\w.]*)(?![\w$]))`,
      String.raw`(?<call>(?<![\w$])[A-Za-z_$][\w$]*(?=\())`,
    ].join("|"),
    "g",
  );

const SCRIPT = grammar(
  String.raw`//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[\s/].*|$)`,
  `${QUOTED}|\`[^\`]*\``,
  "as async await break case catch class const continue default delete do else enum export extends finally for from " +
    "function if implements import in instanceof interface let new of private readonly return static switch throw " +
    "try type typeof var void while yield",
  "true false null undefined this NaN",
);

const PYTHON = grammar(
  "#.*",
  `""".*?(?:"""|$)|${QUOTED}`,
  "and as assert async await break class continue def del elif else except finally for from global if import in is " +
    "lambda nonlocal not or pass raise return try while with yield",
  "True False None self",
);

/** A longer line is probably minified, and is left plain. */
const LONGEST = 1000;

/** What to colour in one line. A hunk can start anywhere, so no state passes from a line to the next. */
export function tokensOf(line: string, file: string): Token[] {
  const language = /\.[cm]?[jt]sx?$/.test(file) ? SCRIPT : /\.pyi?$/.test(file) ? PYTHON : null;
  if (!language || line.length > LONGEST) return [];
  return [...line.matchAll(language)].map(({ 0: text, index, groups = {} }) => ({
    start: index,
    end: index + text.length,
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? "",
  }));
}
