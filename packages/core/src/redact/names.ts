const SECRET_ENDING =
  /(?:password|passwd|passphrase|secret|token|credentials?|apikey|(?:^|_)(?:pass|auth|authorization|pwd)|_pat|(?:api|access|private|secret|signing|encryption|master|license|account|role|app|session)_key(?:_base)?|webhook_url)(?:_?\d{1,3})?$/;

/** Judges by a name's last words: `DB_PASSWORD` and `apiKey` hold secrets, `PASSWORD_FILE` and `maxTokens` do not. */
export function isSecretName(name: string): boolean {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[-.]/g, "_");
  return SECRET_ENDING.test(words.toLowerCase());
}
