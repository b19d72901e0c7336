const PAIR = /(?<![\w.@/-])([\w.@/-]+)=(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(\S*))/g;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

export const isLogfmt = (line: string): boolean => /^[\w.@/-]+=\S/.test(line);

/** The `key=value` pairs of a line. Null if it ends inside a quote, as a torn one does. */
export function pairsIn(line: string): Record<string, string> | null {
  const pairs = Object.create(null) as Record<string, string>;
  PAIR.lastIndex = 0;
  for (let found = PAIR.exec(line); found; found = PAIR.exec(line)) {
    const [, key = "", double, single, bare] = found;
    if (bare?.startsWith('"')) return null;
    pairs[key] = bare ?? (double ?? single ?? "").replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
  }
  return pairs;
}
