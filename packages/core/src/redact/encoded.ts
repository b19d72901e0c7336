import { matchesOf, type Span } from "./spans.js";

/** A shorter run of base64 or hex has no room for a secret with what marks it as one. */
const SHORTEST_RUN = 20;
const RUN = new RegExp(String.raw`(?<![\w+/-])[\w+/-]{${SHORTEST_RUN},}={0,2}`, "g");
const HEX = /(?<![\da-f])(?:[\da-f]{20,}|[\da-f]{2}(?:[ :][\da-f]{2}){7,})/gi;
const ESCAPE = /(?:%|\\x)([\da-f]{2})|\\u([\da-f]{4})/gi;
/** Random bytes seldom have so many printable characters in a row. */
const READABLE = /[ -~]{12}/;
/** Such as base64 in a URL, or a URL in base64. */
const MOST_LAYERS = 2;

/** Matches, in any letter case, the texts that `hasEncodedRun` passes over though they have something to decode. */
export const ESCAPE_SIGNS = /%[\da-f]{2}|\\[xu][\da-f]{2}|<Buffer /i;

/** Looks from the end of each stretch back, so that in ordinary text it reads only a few characters in twenty. */
export function hasEncodedRun(text: string): boolean {
  const { length } = text;
  for (let start = 0, at = SHORTEST_RUN - 1; at < length;) {
    const code = text.charCodeAt(at);
    const letter = code | 32;
    if ((letter < 97 || letter > 122) && (code < 48 || code > 57)) {
      start = at + 1;
      at += SHORTEST_RUN;
    } else if (at-- === start) return true;
  }
  return false;
}

/** Decodes what is in base64, hex or escapes, and gives the places in the text of what `find` finds there. */
export function encodedSecrets(text: string, find: (decoded: string) => Span[], layers = MOST_LAYERS): Span[] {
  if (layers === 0) return [];
  const within = (decoded: string): Span[] => find(decoded).concat(encodedSecrets(decoded, find, layers - 1));
  const spans = escapedSecrets(text, within);
  const check = ({ 0: run, index }: RegExpExecArray, digits: string, encoding: "base64" | "hex"): void => {
    // A run may start with other text, or with the rest of something that was cut off.
    const isSecret = (encoding === "hex" ? [0, 1] : [0, 1, 2, 3]).some((skipped) => {
      const decoded = Buffer.from(digits.slice(skipped), encoding).toString("latin1");
      return READABLE.test(decoded) && within(decoded).length > 0;
    });
    if (isSecret) spans.push([index, index + run.length]);
  };
  for (const match of matchesOf(RUN, text)) check(match, match[0], "base64");
  for (const match of matchesOf(HEX, text)) check(match, match[0].replace(/[ :]/g, ""), "hex");
  return spans;
}

function escapedSecrets(text: string, find: (decoded: string) => Span[]): Span[] {
  const escapes = matchesOf(ESCAPE, text);
  if (escapes.length === 0) return [];
  let decoded = "";
  /** For each decoded character, where it starts in the text. */
  const starts: number[] = [];
  let copied = 0;
  const copyUpTo = (end: number): void => {
    decoded += text.slice(copied, end);
    for (; copied <= end; copied++) starts.push(copied);
  };
  for (const { 0: escape, 1: byte, 2: unit = "", index } of escapes) {
    copyUpTo(index);
    decoded += String.fromCharCode(Number.parseInt(byte ?? unit, 16));
    copied = index + escape.length;
  }
  copyUpTo(text.length);
  return find(decoded).map(([start, end]) => [starts[start] ?? 0, starts[end] ?? text.length]);
}
