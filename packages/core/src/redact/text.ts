import { embeddedSecrets } from "./embedded.js";
import { isSecretKey } from "./keys.js";
import { isSecretName } from "./names.js";
import { nestedSecrets } from "./nested.js";
import { pairedSecrets } from "./pairs.js";
import { shapedSecrets, type Span } from "./shapes.js";

/** What stands in for a secret. */
export const REDACTED = "[REDACTED]";

/** Less of a secret than this gives little away, and could be any text. */
const SHORTEST_CUT = 6;

/** Hides the given secrets and whatever looks like one. Ordinary code and every line break stay as they are. */
export function redactText(text: string, secrets: readonly string[] = []): string {
  const literals = new Set(secrets.flatMap(spellings));
  return hideSpans(text, [
    ...literalSecrets(text, literals),
    ...cutSecrets(text, secrets),
    ...shapedSecrets(text),
    ...pairedSecrets(text),
    ...nestedSecrets(text, isSecretKey, "code"),
    ...embeddedSecrets(text, isSecretName, "code"),
  ]);
}

/** Takes spans that were all found in the original: replacing one first could leave an overlapping one in view. */
export function hideSpans(text: string, spans: Span[]): string {
  let result = "";
  let copied = 0;
  for (const [start, end] of merge(spans)) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/[^\r\n\u2028\u2029]+/g, REDACTED);
    copied = end;
  }
  return result + text.slice(copied);
}

export function* literalSecrets(text: string, literals: Iterable<string>): Generator<Span> {
  for (const secret of literals) {
    for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length)) {
      yield [at, at + secret.length];
    }
  }
}

/** The start of a secret that was cut short with an ellipsis, as a long value is before it is shown. */
function* cutSecrets(text: string, secrets: readonly string[]): Generator<Span> {
  for (const secret of secrets.filter(({ length }) => length > SHORTEST_CUT)) {
    const start = secret.slice(0, SHORTEST_CUT);
    for (let at = text.indexOf(start), end: number; at >= 0; at = text.indexOf(start, end)) {
      for (end = at; end - at < secret.length && text[end] === secret[end - at];) end++;
      if (/^["'`]?(…|\.\.)/.test(text.slice(end, end + 3))) yield [at, end];
    }
  }
}

/** A secret also shows up inside JSON, inside a URL and, if it has several lines, a line at a time. */
export function spellings(secret: string): string[] {
  if (secret.trim() === "") return [];
  // Going through UTF-8 mends a lone surrogate, on which `encodeURIComponent` throws.
  const inUrl = encodeURIComponent(Buffer.from(secret).toString());
  const lines = secret.split(/[\r\n]+/).filter((line) => line.trim().length >= 16 && !line.startsWith("-----"));
  return [secret, JSON.stringify(secret).slice(1, -1), inUrl, ...lines];
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
