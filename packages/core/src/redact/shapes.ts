/** The start and the end of a secret in a text. */
export type Span = [start: number, end: number];

// Each pattern's first group is the secret. Each starts only at a word's edge, so a long word is not read repeatedly.
const SHAPES = [
  /:\/\/[^\s:/@"'`]{0,256}:(?![$%{<])([^\s/"'`]{1,256})@/dg,
  /\bBearer {1,8}(?=[\w.~+/-]{0,64}\d|[\w.~+/-]{20})([\w.~+/-]{8,}=*)/dgi,
  /\bAuthorization["']?[:=,] {0,8}["'`]?(?:Basic|Bearer|Token) {1,8}([\w.~+/-]{4,}=*)/dgi,
  /(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*)/dg,
  /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg,
  /\b(gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,})/dg,
  /\b((?:npm|hf)_[A-Za-z\d]{30,}|pypi-AgE[\w-]{30,})/dg,
  /(?<![\w-])(sk-(?=[\w-]{0,64}\d)[\w-]{20,})/dg,
  /\b((?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,})/dg,
  /\b(xox[abeprs]-[A-Za-z\d-]{10,})/dg,
  /\b(AIza[\w-]{35})/dg,
  /\b(SG\.[\w-]{22}\.[\w-]{43})/dg,
  /hooks\.slack\.com\/services\/([\w/]{20,})/dg,
];

/** Finds the secrets that are known by their form alone. */
export function* shapedSecrets(text: string): Generator<Span> {
  for (const shape of SHAPES) {
    for (const match of text.matchAll(shape)) if (match.indices?.[1]) yield match.indices[1];
  }
  yield* basicCredentials(text);
  yield* privateKeys(text);
}

/** "Basic" is also a plain word, so what follows must decode to `user:password`. */
function* basicCredentials(text: string): Generator<Span> {
  for (const { 1: encoded = "", indices } of text.matchAll(/\bBasic ([A-Za-z\d+/]{8,}=*)/dg)) {
    const decoded = Buffer.from(encoded, "base64").toString("latin1");
    if (indices?.[1] && decoded.includes(":") && !/[^ -~]/.test(decoded)) yield indices[1];
  }
}

/** An excerpt may cut a key off at either end, so each marker takes the base64 beside it and needs no partner. */
function* privateKeys(text: string): Generator<Span> {
  const markers = [...text.matchAll(/-----(BEGIN|END) [A-Z ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g)];
  for (const [index, marker] of markers.entries()) {
    const previous = markers[index - 1];
    const next = markers[index + 1];
    if (marker[1] === "BEGIN") yield* keyLines(text, marker.index + marker[0].length, next?.index ?? text.length, 1);
    else yield* keyLines(text, previous ? previous.index + previous[0].length : 0, marker.index, -1);
  }
}

/** Walks away from a marker for as long as long runs of base64 follow closely, so that code near a marker stays. */
function* keyLines(text: string, start: number, end: number, direction: 1 | -1): Generator<Span> {
  const runs = [...text.slice(start, end).matchAll(/(?:\\[nr])|([A-Za-z\d+/]+=*)/g)].filter((run) => run[1]);
  if (direction < 0) runs.reverse();
  let edge = direction > 0 ? start : end;
  for (const [index, run] of runs.entries()) {
    const span: Span = [start + run.index, start + run.index + run[0].length];
    // Wide enough for the two header lines of an encrypted key.
    if (Math.abs(span[direction > 0 ? 0 : 1] - edge) > 120) return;
    // A key's last line may be short.
    const followsKeyLine = (runs[index - direction]?.[0].length ?? 0) >= 40;
    const isLast = index === (direction > 0 ? runs.length - 1 : 0);
    const isAlone = runs.length === 1 && end < text.length && start > 0 && run[0].length >= 8;
    if (run[0].length < 20 && !(isLast && followsKeyLine) && !isAlone) continue;
    edge = span[direction > 0 ? 1 : 0];
    yield span;
  }
}
