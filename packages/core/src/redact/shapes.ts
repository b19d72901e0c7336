import { isInSentence, isPlainWords } from "./ordinary.js";
import { matchesOf, type Span } from "./spans.js";

// Each pattern's first group is the secret. Each starts only at a word's edge, so a long word is not read repeatedly.
const SHAPES = [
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
  /\b((?:(?:shp(?:at|ca|pa|ss)|gsk|glsa|glc|lin_api|ntn|figd|dckr_pat|do[opr]_v1)_|hv[sbr]\.|xapp-)(?=[\w-]{0,64}\d)[\w-]{26,}=*)/dg,
];
const BEARER = /\bBearer {1,8}(?=[\w.~+/-]{0,64}\d|[\w.~+/-]{20})([\w.~+/-]{8,}=*)/dgi;
const AUTHORIZATION = /\bAuthorization["']?[:=,] {0,8}["'`]?(?:Basic|Bearer|Token) {1,8}([\w.~+/-]{4,}=*)/dgi;
const ABOUT_HEADER = /^(?:headers?|tokens?|scheme|prefix|auth|authentication|credentials|must|with|without)\.?$/i;

/**
 * Matches, in any letter case, every text in which `shapedSecrets` finds something, so a new shape needs its sign here.
 * Most start at a mark and look back, which lets the search pass quickly over letters.
 */
export const SHAPE_SIGNS = new RegExp(
  [
    /[ _.-](?<=bearer |basic |token |gh[pousr]_|github_pat_|glpat-|npm_|\bhf_|pypi-|\bsk-|k_live_|k_test_|whsec_|xox.-|shp.._|gsk_|glsa_|glc_|lin_api_|ntn_|figd_|dckr_|do._v1_|\bhv.\.|xapp-|\bsg\.|hooks\.|key-(?=----))/,
    /eyj|a[ks]ia[a-z\d]{16}|aiza|key block/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Finds the secrets that are known by their form alone. */
export function shapedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const shape of SHAPES) {
    for (const { indices } of matchesOf(shape, text)) if (indices?.[1]) spans.push(indices[1]);
  }
  for (const { 1: value = "", indices } of matchesOf(BEARER, text)) {
    if (indices?.[1] && !(isPlainWords(value) && isInSentence(text, indices[1][1]))) spans.push(indices[1]);
  }
  for (const { 1: value = "", indices } of matchesOf(AUTHORIZATION, text)) {
    if (indices?.[1] && !ABOUT_HEADER.test(value)) spans.push(indices[1]);
  }
  if (text.includes("Basic ")) for (const span of basicCredentials(text)) spans.push(span);
  if (text.includes("PRIVATE KEY")) for (const span of privateKeys(text)) spans.push(span);
  return spans;
}

/** "Basic" is also a plain word, so what follows must decode to `user:password`. */
function* basicCredentials(text: string): Generator<Span> {
  for (const { 1: encoded = "", indices } of text.matchAll(/\bBasic ([A-Za-z\d+/]{8,}=*)/dg)) {
    const decoded = Buffer.from(encoded, "base64").toString("latin1");
    if (indices?.[1] && decoded.includes(":") && !/[^ -~]/.test(decoded)) yield indices[1];
  }
}

/** An excerpt may cut a key off at either end, so the text on the inner side of each marker is judged by itself. */
function* privateKeys(text: string): Generator<Span> {
  const markers = [...text.matchAll(/-----(BEGIN|END) [A-Z ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g)];
  let start = 0;
  let begun = false;
  for (const marker of [...markers, null]) {
    const ends = marker?.[1] === "END";
    if (begun || ends) yield* keyLines(text.slice(start, marker?.index), start, begun && ends);
    start = marker ? marker.index + marker[0].length : start;
    begun = !ends;
  }
}

/** Code may name the markers too, so unless the body is all base64, only what looks like a key's line is taken. */
function* keyLines(body: string, offset: number, isEnclosed: boolean): Generator<Span> {
  const text = body.replace(/\\[nr]/g, "  ");
  const isAllKey = isEnclosed && !/[^A-Za-z\d+/=\s]/.test(text);
  const runs = [...text.matchAll(/[A-Za-z\d+/]{2,}=*/g)];
  const isFullLine = (index: number): boolean => (runs[index]?.[0].length ?? 0) >= 40;
  for (const [index, run] of runs.entries()) {
    const isShortLastLine = index === runs.length - 1 && isFullLine(index - 1);
    if (isAllKey || isFullLine(index) || isShortLastLine)
      yield [offset + run.index, offset + run.index + run[0].length];
  }
}
