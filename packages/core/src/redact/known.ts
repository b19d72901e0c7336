import { isPlainWords } from "./ordinary.js";
import { occurrences, type Span } from "./spans.js";
import { spellingsOf, type Spelling } from "./spellings.js";

// Any match of SHORTEST characters holds a whole GRAM that starts at a multiple of STRIDE, so only those are looked up.
const GRAM = 4;
const STRIDE = 3;
const SHORTEST = GRAM + STRIDE - 1;
const TABLE_BITS = 16;
/** A part that has only letters, or only digits, is a coincidence more easily. */
const LONG_UNMIXED = 12;
const LONG_PHRASE = 16;
const BASE64 = /[\w+/-]/;

/** Finds given secrets and long parts of them, in all their spellings, in a time that does not grow with their number. */
export class KnownSecrets {
  private readonly secrets = new Set<string>();
  private readonly short: string[] = [];
  private readonly isIndexed = new Uint8Array(1 << TABLE_BITS);
  private readonly places = new Map<number, { spelling: Spelling; offset: number }[]>();

  constructor(secrets: Iterable<string> = []) {
    for (const secret of secrets) this.add(secret);
  }

  get size(): number {
    return this.secrets.size;
  }

  add(secret: string): void {
    if (this.secrets.has(secret)) return;
    this.secrets.add(secret);
    for (const spelling of spellingsOf(secret)) {
      const { text } = spelling;
      if (text.length < SHORTEST) this.short.push(text);
      for (let offset = 0; text.length >= SHORTEST && offset + GRAM <= text.length; offset++) {
        const hash = hashAt(text, offset);
        this.isIndexed[hash] = 1;
        (this.places.get(hash) ?? this.places.set(hash, []).get(hash))?.push({ spelling, offset });
      }
    }
  }

  /** Undefined if there is none. */
  spansIn(text: string): Span[] | undefined {
    if (this.secrets.size === 0) return undefined;
    const first = this.nextIndexed(text, 0);
    if (first < 0 && this.short.length === 0) return undefined;
    const spans = this.short.flatMap((secret) => occurrences(text, secret));
    for (let at = first; at >= 0;) {
      let reached = 0;
      for (const { spelling, offset } of this.places.get(hashAt(text, at)) ?? []) {
        const span = sharedAround(text, at, spelling, offset);
        if (!span) continue;
        spans.push(span);
        reached = Math.max(reached, span[1]);
      }
      // On to the first gram that is not all hidden: another secret may overlap this one.
      at = this.nextIndexed(text, Math.max(at + STRIDE, reached - GRAM + 1));
    }
    return spans.length > 0 ? spans : undefined;
  }

  private nextIndexed(text: string, from: number): number {
    const { isIndexed } = this;
    const end = text.length - GRAM;
    for (let at = from; at <= end; at += STRIDE) if (isIndexed[hashAt(text, at)] === 1) return at;
    return -1;
  }
}

let last: { secrets: readonly string[]; known: KnownSecrets } | undefined;

/** Callers give the same secrets for text after text, so the last index is kept. It is shared: add nothing to it. */
export function knownSecrets(secrets: readonly string[]): KnownSecrets {
  if (last?.secrets.length !== secrets.length || last.secrets.some((secret, index) => secret !== secrets[index])) {
    last = { secrets: [...secrets], known: new KnownSecrets(secrets) };
  }
  return last.known;
}

function hashAt(text: string, at: number): number {
  const gram =
    text.charCodeAt(at) ^
    (text.charCodeAt(at + 1) << 8) ^
    (text.charCodeAt(at + 2) << 16) ^
    (text.charCodeAt(at + 3) << 24);
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

/** What a text has in common with a spelling around one place in each, if that gives the secret away. */
function sharedAround(text: string, at: number, spelling: Spelling, offset: number): Span | undefined {
  const { text: secret, kind, least } = spelling;
  const shift = at - offset;
  let from = offset;
  let to = offset;
  while (to < secret.length && secret.charCodeAt(to) === text.charCodeAt(to + shift)) to++;
  if (to - offset < GRAM) return undefined;
  while (from > 0 && secret.charCodeAt(from - 1) === text.charCodeAt(from - 1 + shift)) from--;
  if (to - from < SHORTEST) return undefined;

  let start = from + shift;
  let end = to + shift;
  const isCut =
    (from === 0 && /^["'`]?(?:…|\.\.)/.test(text.slice(end, end + 3))) ||
    (to === secret.length && /(?:…|\.\.)$/.test(text.slice(Math.max(0, start - 2), start)));
  if (isCut && least < secret.length) return [start, end];
  if (to - from < least) return undefined;
  if (kind === "plain" && to - from < secret.length && mayBeChance(secret, from, to)) return undefined;
  if (kind === "base64") {
    // The characters on either side hold some of its bits.
    while (BASE64.test(text.charAt(start - 1))) start--;
    while (BASE64.test(text.charAt(end))) end++;
    while (text[end] === "=") end++;
  }
  return [start, end];
}

/** `development-secret-2024` does not make a secret of `development`. */
function mayBeChance(secret: string, from: number, to: number): boolean {
  const part = secret.slice(from, to);
  if (part.length >= LONG_PHRASE) return false;
  if (/^[\d\W]+$/.test(part)) return part.length < LONG_UNMIXED;
  if (!isPlainWords(part)) return false;
  const isInsideWord = (at: number): boolean => at > 0 && /^[a-z]{2}$/.test(secret.slice(at - 1, at + 1));
  return part.length < LONG_UNMIXED || !(isInsideWord(from) || isInsideWord(to));
}
