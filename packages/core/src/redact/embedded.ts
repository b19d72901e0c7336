import { isAmbiguous, looksRandom, PLACEHOLDER, type Origin } from "./pairs.js";
import { lastGroup, type Span } from "./spans.js";

// In each, the first group is the name and the last that matched is the value.
const FLAG =
  /(?<![\w-])--(?!no-)([a-z][\w-]{1,60})[ \t]{1,8}(?:\\?"([^"\\\r\n]{1,4096})\\?"|'([^'\r\n]{1,4096})'|(?![-|&>=])([^\s"'`]{1,4096}))/dgi;
const ENCODED =
  /(?:(?<=%[\dA-F]{2})|(?<![\w%-]))([\w-]{1,80})(?:%5D=([^\s"'`&]{1,4096})|(?:%5D)?%3D((?:(?!%26)[^\s"'`&]){1,4096}))/dgi;
const ELEMENT =
  /<(?:[\w-]{1,40}:)?([\w-]{1,80})(?: [^<>]{0,256})?>(?:<!\[CDATA\[(.{1,4096}?)\]\]>|([^<]{1,4096}))<\/(?:[\w-]{1,40}:)?\1>/dg;
/** Other programs have a `-u` too, as in `docker run -u 1000:1000`. */
const CURL_USER =
  /[ \t](?:-[a-zA-Z]{0,6}u ?|--(?:proxy-)?user[ =])(?<=\bcurl\b(?:.|\\\r?\n){0,1024})(?:"[^\s:"]{0,256}:([^"\r\n]{1,256})"|'[^\s:']{0,256}:([^'\r\n]{1,256})'|[^\s:]{0,256}:([^\s"'`]{1,256}))/dg;

/** What follows a flag in a sentence or a usage line about it. */
const PROSE =
  /^(?:is|are|was|and|or|to|for|in|if|on|of|as|with|when|the|an?|not|must|can|cannot|may|will|needs|requires|takes|flag|option|argument|instead|value|string|password|token|secret|key)\W*$/i;

/** Matches, in any letter case, every text in which `embeddedSecrets` finds something. */
export const EMBEDDED_SIGNS = /--[a-z]|curl\s|%[35]D|<\//i;

/** Finds the secrets that are named in another syntax: a command line, a URL-encoded form or XML. */
export function* embeddedSecrets(text: string, isSecret: (name: string) => boolean, origin: Origin): Generator<Span> {
  for (const form of [FLAG, ENCODED, ELEMENT]) {
    for (const match of text.matchAll(form)) {
      const name = match[1] ?? "";
      if (!isSecret(name)) continue;
      const span = lastGroup(match);
      const value = text.slice(...span).trim();
      if (value === "" || (form === FLAG && PROSE.test(value))) continue;
      const isEscape = /^%[\dA-F]{2}/i.test(value);
      if (origin === "code" && !isEscape && PLACEHOLDER.test(value)) continue;
      // A capitalised element may be a component with a label inside.
      const isDoubtful =
        form === ELEMENT && (isAmbiguous(name) || (/^[A-Z]/.test(name) && /\s|^[A-Z][a-z]+$/.test(value)));
      if (origin === "log" || !isDoubtful || looksRandom(value)) yield span;
    }
  }
  if (!text.includes("curl")) return;
  for (const match of text.matchAll(CURL_USER)) {
    const span = lastGroup(match);
    if (origin === "log" || !PLACEHOLDER.test(text.slice(...span))) yield span;
  }
}
