import { connectionPasswords } from "./connections.js";
import { isSecretName } from "./keys.js";
import { isPath, isPlainWords, isStandIn } from "./ordinary.js";
import { isAmbiguous, pairedSecrets } from "./pairs.js";
import { shapedSecrets } from "./shapes.js";
import type { Span } from "./spans.js";

const TRIVIAL =
  /^(?:true|false|null|none|undefined|password|changeme|example|required|optional|disabled|enabled|default|testing|development|production|localhost|postgres(?:ql)?|database|anonymous|placeholder)$/i;
/** Keys that open nothing. */
const PUBLIC_KEY = /(?:^|_)(?:PUBLIC|PUBLISHABLE|CACHE|SORT|PARTITION|PRIMARY|FOREIGN|ROUTING|IDEMPOTENCY|GPG)_KEY$/;
const SHORTEST = { words: 8, mixed: 6 };

/** Picks the values worth hiding from an environment or a parsed `.env`, for `redactText`. */
export function secretValues(variables: Record<string, string | undefined>): string[] {
  const values = Object.entries(variables).flatMap(([name, given = ""]) => {
    const value = given.trim();
    const passwords = passwordsIn(value);
    if (!isSecretName(name) && (!name.endsWith("_KEY") || !/\d/.test(value) || PUBLIC_KEY.test(name))) return passwords;
    // Most of a connection string or a file of credentials is ordinary text.
    const inside = /^(?:\{\s*"|[\w+:]+:\/\/|[\w ]+=.*[; ][\w ]+=)/.test(value) ? secretsInText(value) : [];
    if (inside.length > 0) return inside;
    return isSetting(name, value) ? passwords : [value, ...passwords];
  });
  return [...new Set(values)].filter(isDistinct);
}

/** Picks the secrets that a text gives away by their place or form, for `redactText` to hide where they stand alone. */
export function secretsInText(text: string): string[] {
  const named = [...pairedSecrets(text)].map((span) => text.slice(...span)).filter((value) => !isPlainWords(value));
  const shaped = shapedSecrets(text).map((span) => text.slice(...span));
  const others = [...named, ...shaped].filter((value) => isDistinct(value) && !isPath(value) && !/\s/.test(value));
  return [...new Set([...passwordsIn(text), ...others])];
}

/** The passwords in a text's connection strings, as they are written and as they are meant. */
export function passwordsIn(text: string, spans: readonly Span[] = connectionPasswords(text)): string[] {
  return spans.flatMap(([start, end]) => {
    const written = text.slice(start, end);
    // As in `shop:shop@db/shop`: it is a name as well.
    const around = `${text.slice(Math.max(0, start - 80), start)} ${text.slice(end, end + 80)}`;
    if (isPlainWords(written) && /^\w+$/.test(written) && isNameIn(around, written)) return [];
    const unescaped = written.replace(/\\(.)|(["'}])\2/g, "$1$2");
    const decoded = written.replace(/(?:%[\da-f]{2})+/gi, (run) =>
      Buffer.from(run.replaceAll("%", ""), "hex").toString(),
    );
    return [...new Set([written, unescaped, decoded])].filter(isDistinct);
  });
}

const isNameIn = (text: string, word: string): boolean =>
  new RegExp(String.raw`(?:[/@]|(?:user|id|name|database|host|server)=)${word}\b`, "i").test(text);

/** A secret's name may also be given to a path, an address, or a choice such as `AUTH=kerberos`. */
function isSetting(name: string, given: string): boolean {
  const value = given.replace(/^b?(["'])(.*)\1$/, "$2");
  if (name === "PWD" || isPath(value) || isStandIn(value) || /^\w+:\/\/[^/@]+\/?$/.test(value)) return true;
  if (/^(?:USE|REQUIRE|ENABLE|DISABLE|SKIP|NO)_|(?:^|_)AUTH$/.test(name) && !value.includes(":"))
    return isPlainWords(value);
  return isAmbiguous(name) && /^[A-Za-z]+$/.test(value) && isPlainWords(value);
}

/** A short or common value would blank out unrelated text wherever it occurs. */
function isDistinct(value: string): boolean {
  const isMixed = /[a-z]/i.test(value) && /\d/.test(value) && !isPlainWords(value);
  return value.length >= (isMixed ? SHORTEST.mixed : SHORTEST.words) && !TRIVIAL.test(value) && new Set(value).size > 2;
}
