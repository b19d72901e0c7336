const STRING = /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/.source;
const REST = /\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?(?![\w$])|[\p{L}\p{N}_$]+|=>|[=!]==?|\S/u.source;
const SCRIPT = new RegExp(`//.*|/\\*[^]*?\\*/|\`(?:\\\\[^]|[^\`\\\\])*\`|${STRING}|${REST}`, "gu");
const PYTHON = new RegExp(`#.*|"""[^]*?"""|'''[^]*?'''|${STRING}|${REST}`, "gu");

/** What formatters add and drop at will. */
const LAYOUT = /^([;,()\\]|=>|function|async|const|let|var)$/;

const lexer = (file: string): RegExp =>
  /\.([cm]?[jt]sx?|jsonc?|snap|vue|svelte|go|rs|java|kts?|scala|groovy|c|cc|cpp|h|cs|swift|dart|zig)$/.test(file)
    ? SCRIPT
    : PYTHON;
const isComment = (token: string, file: string): boolean => (lexer(file) === SCRIPT ? /^\/[/*]/ : /^#/).test(token);

/** The words of a text, the same however it is formatted. */
export function tokensOf(text: string, file: string): string[] {
  return (text.match(lexer(file)) ?? []).filter((token) => !isComment(token, file) && !LAYOUT.test(token)).map(plain);
}

/** The same for texts that differ only in layout and comments. */
export const normalised = (text: string, file: string): string => tokensOf(text, file).join(" ");

const plain = (token: string): string => (isQuoted(token) ? `"${valueOf(token)}"` : valueOf(token));

/** The text with some of its words, as `tokensOf` gives them, replaced. */
export const renamed = (text: string, file: string, names: ReadonlyMap<string, string>): string =>
  text.replace(lexer(file), (token) => {
    const name = names.get(plain(token));
    return name === undefined ? token : isQuoted(name) ? `"${name.slice(1, -1).replaceAll('"', '\\"')}"` : name;
  });

/** A literal's value as text, so that `1_000`, `1e3` and `"1000"` are one. */
export function valueOf(token: string): string {
  if (isQuoted(token)) return token.replace(/^("""|'''|.)([^]*)\1$/, "$2").replace(/\\(["'`])/g, "$1");
  const number = /^-?\d/.test(token) ? Number(token.replaceAll("_", "")) : NaN;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? String(number) : token;
}

export const isQuoted = (token: string): boolean => /^["'`][^]/.test(token);

/** The text with blanks in place of its comments, or of all else. Offsets stay as they are. */
export function only(part: "code" | "comments", text: string, file: string): string {
  return text.replace(lexer(file), (token) =>
    isComment(token, file) === (part === "comments") ? token : token.replace(/[^\n]/g, " "),
  );
}

/** Whether two runs of lines differ only in comments and blank lines. */
export function isSameCode(one: readonly string[], other: readonly string[], file: string): boolean {
  const codeOf = (lines: readonly string[]): string =>
    only("code", lines.join("\n"), file)
      .replace(/^\s*(\/\*|\*(\/|$| ))[^\n]*/gm, (line) => (lexer(file) === SCRIPT ? "" : line))
      .replace(/\s+$/gm, "")
      .replace(/^\n+/, "");
  return codeOf(one) === codeOf(other);
}
