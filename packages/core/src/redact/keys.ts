const SECRET_WORDS =
  /(?:password|passwd|passphrase|secret|token|credentials?|apikey|(?:^|_)(?:pass|auth|authorization|pwd)|_pat|(?:api|access|private|secret|signing|encryption|master|license|account|role|app|session)_key(?:_base)?|webhook_url)(?:_?\d{1,3})?$/;

/** Judges by a name's last words: `DB_PASSWORD` and `apiKey` hold secrets, `PASSWORD_FILE` and `maxTokens` do not. */
export function isSecretName(name: string): boolean {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[-.]/g, "_");
  return SECRET_WORDS.test(words.toLowerCase());
}

// Read with the separators and the letter case gone, so that every spelling of a name is one name.
const SECRET_ENDING =
  /(?:pass(?:word|wd|phrase)s?|password(?:hash|confirm|confirmation)|secrets?|token|(?:access|refresh|auth|api)tokens|credentials?|authorization|cookies?|jwt|sessionid|(?:api|access|private|secret|signing|encryption|master|license|account|session|subscription)keys?|secretkeybase|webhookurl|cardnumber|cvv|cvc|otp|otpcode|passcode)\d{0,3}$/;

/** How each name that `isSecretKey` or `isSecretName` accepts can end, for a quick look at a text. */
export const KEY_ENDINGS =
  "words?|passwds?|phrases?|hash|confirm|confirmation|secrets?|tokens?|credentials?|authorization|cookies?|jwt|session[_-]?id|keys?|key[_-]?base|hook[_-]?url|card[_-]?number|cv[vc]|pass|auth|pwd|pat|otp|otp[_-]?code|passcode";

/** Judges a field of a record by how its name ends. Stricter than `isSecretName`, which must leave source code alone. */
export function isSecretKey(key: string): boolean {
  // In capitals, it is the shell's working directory.
  if (key.toLowerCase() === "pwd") return key !== "PWD";
  return SECRET_ENDING.test(bareKey(key)) || isSecretName(key) || isSecretName(key.toLowerCase());
}

/** `X-Api-Key`, `x_api_key` and `xApiKey` all give `xapikey`. */
export function bareKey(key: string): string {
  return key.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** The fields that may say what a `value` beside them is: `Key` for `Value`, `ParameterKey` for `ParameterValue`. */
export function namingFields(key: string): string[] | undefined {
  if (key === "value" || key === "Value") return ["name", "key", "Name", "Key"];
  const [, prefix, word] = /^(.*)(Value|value|VALUE)$/.exec(key) ?? [];
  if (prefix === undefined) return undefined;
  const endings = word === "Value" ? ["Name", "Key"] : word === "value" ? ["name", "key"] : ["NAME", "KEY"];
  return endings.map((ending) => prefix + ending);
}
