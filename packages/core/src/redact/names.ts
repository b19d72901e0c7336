const SECRET_ENDING =
  /(?:password|passwd|passphrase|secret|token|credentials?|apikey|(?:^|_)(?:pass|auth|authorization)|_pwd|_pat|(?:api|access|private|secret|signing|encryption|master|license|account|role|app|session)_key(?:_base)?|webhook_url)(?:_?\d{1,3})?$/;
const TRIVIAL =
  /^(?:true|false|null|none|undefined|password|changeme|example|required|optional|disabled|enabled|default|testing|development|production|localhost)$/i;
const SHORTEST_SECRET = 8;

/** Picks the values worth hiding from an environment or a parsed `.env`, for `redactText`. */
export function secretValues(variables: Record<string, string | undefined>): string[] {
  const values = Object.entries(variables).flatMap(([name, value = ""]) => {
    if (isSecretName(name) || (name.endsWith("_KEY") && /\d/.test(value))) return [value.trim()];
    return /^[\w+.:-]{1,40}:\/\/[^\s:/@]*:(?!\d{1,5}\/)(\S+)@/.exec(value)?.[1] ?? [];
  });
  // A short or common value would blank out unrelated text wherever it occurs.
  return [...new Set(values)].filter(
    (value) => value.length >= SHORTEST_SECRET && !TRIVIAL.test(value) && new Set(value).size > 2,
  );
}

/** Judges by a name's last words: `DB_PASSWORD` and `apiKey` hold secrets, `PASSWORD_FILE` and `maxTokens` do not. */
export function isSecretName(name: string): boolean {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[-.]/g, "_");
  return SECRET_ENDING.test(words.toLowerCase());
}
