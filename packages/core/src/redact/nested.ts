import { isPlainWords } from "./ordinary.js";
import { isWording, looksRandom, PLACEHOLDER, type Origin } from "./pairs.js";
import { matchAt, type Span } from "./spans.js";

const OPENING = {
  code: /"([\w-]{1,80})\\?":[ \t]{0,8}(?=[[{])/g,
  // As `util.inspect` and Python print them, too.
  log: /(?<![\w-])([\w-]{1,80})(?:\\?["'])?[ \t]{0,8}[:=][ \t]{0,8}(?=[[{])/g,
};
/** A string, which an excerpt may have cut off, or a word, either with the colon that makes it a key; or one mark. */
const TOKEN = /\s*(?:(?:(\\?["'])((?:\\.|[^\\\r\n])*?)(?:\1|$)|([\w.+-]+))([ \t]*:)?|(\S))/my;
/** A schema, a translation or a lock file describes a secret and does not hold it. */
const DESCRIBES =
  /^(?:type|format|title|description|label|placeholder|pattern|required|\$ref|version|resolved|integrity)$/;

/** Finds the values in an array or an object that a text gives under a secret's name. Its keys stay. */
export function* nestedSecrets(text: string, isSecret: (name: string) => boolean, origin: Origin): Generator<Span> {
  let covered = 0;
  for (const { 0: head, 1: name = "", index } of text.matchAll(OPENING[origin])) {
    if (index < covered || !isSecret(name)) continue;
    const isDoubtful = /^(?:token|pass|auth)$/i.test(name);
    let depth = 0;
    let key = "";
    covered = index + head.length;
    do {
      const token = matchAt(TOKEN, text, covered);
      if (!token) break;
      const [whole, quote = "", literal, word, colon, mark] = token;
      const start = covered + whole.length - whole.trimStart().length + quote.length;
      const value = literal ?? word ?? "";
      covered += whole.length;
      if (mark === "[" || mark === "{") depth++;
      else if (mark === "]" || mark === "}") depth--;
      else if (colon) key = value;
      else if (value === "" || /^(?:true|false|null|undefined|REDACTED)$/.test(value)) continue;
      else if (origin === "log") {
        // A bracket that is never closed, as in "Unexpected token: {", is followed by prose.
        if (literal !== undefined || !isDoubtful || /\d/.test(value)) yield [start, start + value.length];
      } else if (literal === undefined) {
        // An identifier: this is code, not data.
        if (!/^-?\d/.test(value)) break;
      } else if (!DESCRIBES.test(key) && !DESCRIBES.test(value) && !PLACEHOLDER.test(value) && !isWording(value)) {
        if (!isDoubtful || (looksRandom(value) && !isPlainWords(value))) yield [start, start + value.length];
      }
    } while (depth > 0);
  }
}
