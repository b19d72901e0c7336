import { isAmbiguous } from "./pairs.js";
import { matchAt, type Span } from "./spans.js";

const NAME = /(?<![\w-])([\w-]{1,80})(\\?["']|\])?[ \t]{0,8}(:(?!:)|=>?)[ \t]{0,8}/g;
const QUOTED = /(\\?["'`])((?:\\.|[^\\\r\n]){0,4096}?)\1/y;
const BARE = /(?![[{=])[^\s"'`&,;]+/y;
const REST_OF_LINE = /(?![[{])[^\r\n]+/y;
const NO_SECRET = /^(?:true|false|null|undefined)\W*$/;

/** Names that mean a secret only in a URL's query. */
export const QUERY_NAMES = "key|code|sig|signature";
const QUERY_NAME = new RegExp(`(?:^|-)(?:${QUERY_NAMES})$`, "i");

/** Finds the pairs that `pairedSecrets` lets pass as code, such as `password: letters`. A log line is not code. */
export function* loggedPairs(text: string, isSecret: (key: string) => boolean): Generator<Span> {
  let covered = 0;
  for (const { 0: head, 1: name = "", 2: closing, 3: separator, index } of text.matchAll(NAME)) {
    if (index < covered) continue;
    const isInQuery = separator === "=" && /[?&]/.test(text.charAt(index - 1));
    if (!isSecret(name) && !(isInQuery && QUERY_NAME.test(name))) continue;
    const isProse = separator === ":" && !closing;
    // As in "Unexpected token: }".
    if (isProse && isAmbiguous(name)) continue;

    const start = index + head.length;
    const [, quote = "", literal] = matchAt(QUOTED, text, start) ?? [];
    const value = literal ?? matchAt(isProse && /cookie$/i.test(name) ? REST_OF_LINE : BARE, text, start)?.[0] ?? "";
    if (value === "" || NO_SECRET.test(value)) continue;
    covered = start + quote.length + value.length;
    yield [covered - value.length, covered];
  }
}
