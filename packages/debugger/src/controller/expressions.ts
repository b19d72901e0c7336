const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/;
/** A slash where an operand is due. The second of Python's `//` is not one. */
const REGEX = /(?<=(?:^|[(,[=!&|?:>])\s*)\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+\//;
/** Its parameters are the only list without brackets round it. */
const LAMBDA = /\blambda\b[^:,]*(?:,[^:,]*)*:/;
const TOKEN = new RegExp([STRING.source, REGEX.source, LAMBDA.source, "[^]"].join("|"), "g");

/** `price, max(a, b)` is two expressions, in either language. What is not plainly a list stays whole. */
export function splitExpressions(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === "," && depth === 0) {
      parts.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  parts.push(text.slice(start).trim());
  return depth === 0 && parts.every(Boolean) ? parts : [text];
}
