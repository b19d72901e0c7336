import { isSecretName } from "./keys.js";
import { isInSentence, isPath, isPlainWords } from "./ordinary.js";
import { matchAt, type Span } from "./spans.js";

// No space may precede a colon, or `shown ? "password" : "text"` would be a pair. Two make a path: `TestToken::test_a`.
const NAME =
  /(?<![\w-])([\w-]{3,80})(?:\\?["']|: (?:string|str)(?= =))?(:(?!:)[ \t]{0,8}|[ \t]{0,8}=(?![=>])[ \t]{0,8})/g;
const QUOTED = /(\\?["'`])((?:\\.|[^\\\r\n]){0,4096}?)\1/y;
const BARE = /[^\s"'`&,;\\]{1,4096}/y;
export const PLACEHOLDER = /^(?:\$[{(A-Za-z_]|[{<[(%*])|\$\{/;
const EXPRESSION = /^[!+-]*[A-Za-z_$][\w$]*(?:[([<]|\??\.[A-Za-z_$#][\w$]*(?:$|[.?([)\]}]))/;
const KEYWORD = /^(?:true|false|null|undefined|none|await|new|this|function|async|typeof|\d{1,3})\W*$/i;

/** Where a text comes from. Source code must pass unchanged, so there a doubtful value stays. */
export type Origin = "code" | "log";

/** Finds the values in pairs such as `password=hunter2`, and leaves code such as `password: user.password`. */
export function* pairedSecrets(text: string): Generator<Span> {
  let covered = 0;
  for (const { 0: head, 1: name = "", 2: separator = "", index } of text.matchAll(NAME)) {
    if (index < covered || !isSecretName(name)) continue;
    const start = index + head.length;
    const [, quote, literal] = matchAt(QUOTED, text, start) ?? [];
    const value = literal ?? matchAt(BARE, text, start)?.[0] ?? "";
    if (value === "" || PLACEHOLDER.test(value)) continue;
    if (isAmbiguous(name) && !looksRandom(value)) continue;
    // The quote ends a string, as in `split("password=")[1]`.
    if (quote && head === `${name}=` && /^(?:\)[.[,;) ]|, | \+ )/.test(value)) continue;
    if (/^pwd$/i.test(name) && isPath(value)) continue;
    if (!quote && separator.startsWith(":") && isRemark(name, value, text, start + value.length)) continue;
    if (
      quote
        ? isWording(value)
        : isCode(name, separator, value, text.slice(start + value.length, start + value.length + 2))
    )
      continue;
    covered = start + (quote?.length ?? 0) + value.length;
    yield [covered - value.length, covered];
  }
}

/** A lexer has tokens, a test run has passes, and `fetch` has `credentials: "include"`. */
export function isAmbiguous(name: string): boolean {
  if (/^[A-Z\d]+_[A-Z\d_]+$/.test(name) || /(?:access|auth|api|refresh|session)[_-]?token$/i.test(name)) return false;
  return /(?:token|pass|auth|authorization|credentials?)$/i.test(name);
}

export function looksRandom(value: string): boolean {
  return value.length >= 6 && !/\s/.test(value) && (/\d/.test(value) || value.length >= 24);
}

/** A label or a message about the secret, as in `password: "Password is required"`, or a lexer's punctuation. */
export function isWording(value: string): boolean {
  return (
    !/[\p{L}\d]/u.test(value) ||
    /^password$|(?:^| )(?:password|secret|token|key) | (?:password|secret|token|key)$/i.test(value)
  );
}

/** As in "token: expires-after-60s" and "password: sha256 is used". A line of YAML ends with its value. */
function isRemark(name: string, value: string, text: string, end: number): boolean {
  return isPlainWords(value) && (isAmbiguous(name) || isInSentence(text, end));
}

function isCode(name: string, separator: string, value: string, following: string): boolean {
  if (EXPRESSION.test(value) || KEYWORD.test(value) || !/[\p{L}\d]/u.test(value)) return true;
  const identifier = /^([A-Za-z_$][\w$]*)[)\]}]*$/.exec(value)?.[1];
  if (identifier && (isSecretName(identifier) || identifier.endsWith("Array")) && !/^[A-Z_\d]+$/.test(name)) {
    return separator !== "=" || identifier.toLowerCase() === name.toLowerCase() || identifier !== value;
  }
  // Settings, query strings and command lines have no spaces round "="; formatted code has, but for keyword arguments.
  if (separator === "=")
    return identifier !== undefined && (identifier !== value || following.startsWith(",")) && !looksRandom(identifier);
  return (
    !looksRandom(value) || (identifier !== undefined && (identifier !== value || /^(?:[,;]| [}?|&+])/.test(following)))
  );
}

const LOGGED_NAME = /(?<![\w-])([\w-]{1,80})(\\?["']|\])?[ \t]{0,8}(:(?!:)|=>?)[ \t]{0,8}/g;
const LOGGED_BARE = /(?![[{=])[^\s"'`&,;]+/y;
const REST_OF_LINE = /(?![[{])[^\r\n]+/y;
const NO_SECRET = /^(?:true|false|null|undefined)\W*$/;

/** Names that mean a secret only in a URL's query. */
export const QUERY_NAMES = "key|code|sig|signature";
const QUERY_NAME = new RegExp(`(?:^|-)(?:${QUERY_NAMES})$`, "i");

/** Finds the pairs that `pairedSecrets` lets pass as code, such as `password: letters`. A log line is not code. */
export function* loggedPairs(text: string, isSecret: (key: string) => boolean): Generator<Span> {
  let covered = 0;
  for (const { 0: head, 1: name = "", 2: closing, 3: separator, index } of text.matchAll(LOGGED_NAME)) {
    if (index < covered) continue;
    const isInQuery = separator === "=" && /[?&]/.test(text.charAt(index - 1));
    if (!isSecret(name) && !(isInQuery && QUERY_NAME.test(name))) continue;
    const isProse = separator === ":" && !closing;
    // As in "Unexpected token: }".
    if (isProse && isAmbiguous(name)) continue;

    const start = index + head.length;
    const [, quote = "", literal] = matchAt(QUOTED, text, start) ?? [];
    const value =
      literal ?? matchAt(isProse && /cookie$/i.test(name) ? REST_OF_LINE : LOGGED_BARE, text, start)?.[0] ?? "";
    if (value === "" || NO_SECRET.test(value)) continue;
    covered = start + quote.length + value.length;
    yield [covered - value.length, covered];
  }
}
