const WORD = /^(?:[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,14}){0,6}|[A-Z]{1,14}|\d{1,4}[a-z]{0,3}|[A-Za-z]{1,2}\d{1,2})$/;
const TERM = /^(?:(?:sha|hs|rs|es|aes|utf|base|oauth|argon|pbkdf|ipv|http|x)\d{1,3}(?:id)?)$/i;
const STAND_IN =
  /^(?:\$[A-Z_][A-Z\d_]*$|\$[a-z_]+$|\$\d$|%(?:[sdv]$|\(|\w+%$)|<[\w -]+>$|[*x.…]+$|\[REDACTED)|[$#]\{|\$\(|^\{\{/;
const FIELD = /^\{(?:\d?|[a-z_.]*(?:pass|pw|secret|key|token)[a-z_]*|[\w.]+(?:\(.*\)|\[.*\]))(?:![rs])?\}$/i;

/** Words, as a name or a sentence has them: `checkout`, `expires-after-60s`, `test_sha256_digest`. Not `hunter2`. */
export function isPlainWords(value: string): boolean {
  const words = value.split(/[\s_.,:/()[\]-]+/).filter(Boolean);
  return /[a-z]/i.test(value) && words.every((word) => WORD.test(word) || TERM.test(word));
}

/** Marks the place of a secret in a template or a manual: `${password}`, `{db_password}`, `%s`, `<password>`. */
export const isStandIn = (value: string): boolean => STAND_IN.test(value) || FIELD.test(value);

/** A file that holds a secret is not one. Base64 may start with a slash too, but has no plain word before the next. */
export const isPath = (value: string): boolean =>
  /^(?:~?\/(?:[a-z\d._-]+|[A-Z][a-z]+)(?:\/|$)|\.\.?[/\\]|[A-Za-z]:[/\\])|^[\w./-]+\.(?:json|pem|key|p12|txt|ya?ml)$/.test(
    value,
  );

/** Whether another word follows on the line, which is not the name in a next pair. */
export const isInSentence = (text: string, at: number): boolean => /^ [a-z]+(?![\w=:-])/i.test(text.slice(at, at + 32));
