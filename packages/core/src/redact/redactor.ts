import { CONNECTION_SIGNS, connectionPasswords } from "./connections.js";
import { EMBEDDED_SIGNS, embeddedSecrets } from "./embedded.js";
import { encodedSecrets, ESCAPE_SIGNS, hasEncodedRun } from "./encoded.js";
import { bareKey, isSecretKey, KEY_ENDINGS, namingFields } from "./keys.js";
import { KnownSecrets, knownSecrets } from "./known.js";
import { loggedPairs, pairedSecrets, QUERY_NAMES } from "./pairs.js";
import { nestedSecrets } from "./nested.js";
import { SHAPE_SIGNS, shapedSecrets } from "./shapes.js";
import { hideSpans, type Span } from "./spans.js";
import { evidentSecrets } from "./text.js";
import { passwordsIn, secretValues } from "./values.js";

/** What to hide, beyond what is hidden anyway. */
export interface RedactOptions {
  /** Names of fields, at any depth and in any spelling: `dateOfBirth` also covers `DATE_OF_BIRTH`. */
  keys?: readonly string[] | undefined;
  /** Values to hide wherever they occur. */
  secrets?: readonly string[] | undefined;
}

/** What is known about the name of a field. */
export interface Key {
  /** The name as it is written after another field: `,"name":`. */
  readonly next: string;
  /** The name as it is written at the start of an object: `{"name":`. */
  readonly first: string;
  readonly isSecret: boolean;
  /** For a name such as `value`, the fields beside it that say what it holds. */
  readonly namedBy: readonly string[] | undefined;
}

// Names may be data, such as ids, so the cache needs a bound.
const MOST_KEYS = 4096;
const LONGEST_CACHED_KEY = 128;
const MOST_STACKS = 128;
const SHORTEST_CACHED_STACK = 128;
const LONGEST_CACHED_STACK = 8192;
/** A program has few databases, but what it logs may come from anyone. */
const MOST_LEARNT = 64;
const OVERLAP = 16;
const NEEDS_ESCAPE = String.raw`["\\\x00-\x1f\ud800-\udfff]`;

/** One log's idea of a secret, prepared so that an ordinary name costs a look-up and an ordinary text one search. */
export class Redactor {
  private readonly keys = new Map<string, Key>();
  private readonly frames = new Map<string, string>();
  private readonly addedKeys: Set<string>;
  private readonly given: KnownSecrets;
  /** The passwords of the connection strings that have been written. */
  private learnt: KnownSecrets | undefined;
  private readonly pairSign: RegExp;
  private readonly signs: RegExp;
  private readonly signsOrEscapes: RegExp;

  constructor({ keys = [], secrets = [] }: RedactOptions = {}) {
    this.addedKeys = new Set(keys.map(bareKey));
    this.given = knownSecrets([...secretValues(process.env), ...secrets]);
    this.pairSign = new RegExp(pairSign([...this.addedKeys]), "i");
    const signs = [
      SHAPE_SIGNS.source,
      EMBEDDED_SIGNS.source,
      this.pairSign.source,
      CONNECTION_SIGNS.source,
      ESCAPE_SIGNS.source,
    ].join("|");
    this.signs = new RegExp(signs, "i");
    this.signsOrEscapes = new RegExp(`${NEEDS_ESCAPE}|${signs}`, "i");
  }

  /** The text, redacted, as a JSON string. */
  quote(text: string): string {
    const stack = text.length >= SHORTEST_CACHED_STACK ? this.quoteStack(text) : undefined;
    if (stack !== undefined) return stack;
    return this.signsOrEscapes.test(text) || this.hasUnsigned(text) ? JSON.stringify(this.text(text)) : `"${text}"`;
  }

  get hasLearnt(): boolean {
    return this.learnt !== undefined;
  }

  key(name: string): Key {
    return this.keys.get(name) ?? this.learn(name);
  }

  /** Stack traces are the longest texts in most logs, and their frames repeat while their messages vary. */
  private quoteStack(text: string): string | undefined {
    const at = text.length <= LONGEST_CACHED_STACK ? text.indexOf("\n    at ") : -1;
    // A given secret can run from the message into the frames.
    if (at < 0 || this.mayHoldSecret(text.slice(0, at + OVERLAP))) return undefined;
    const frames = this.cleanFrames(text.slice(at));
    return frames && JSON.stringify(text.slice(0, at)).slice(0, -1) + frames;
  }

  /** The frames as the end of a JSON string, unless they may hold a secret. */
  private cleanFrames(frames: string): string | undefined {
    let json = this.frames.get(frames);
    if (json === undefined && !this.mayHoldSecret(frames)) {
      if (this.frames.size >= MOST_STACKS) this.frames.clear();
      this.frames.set(frames, (json = JSON.stringify(frames).slice(1)));
    }
    return json;
  }

  /** Whether a text may hold a secret that has no sign. */
  private hasUnsigned(text: string): boolean {
    return hasEncodedRun(text) || this.given.spansIn(text) !== undefined || this.learnt?.spansIn(text) !== undefined;
  }

  private mayHoldSecret(text: string): boolean {
    return this.signs.test(text) || this.hasUnsigned(text);
  }

  private text(text: string): string {
    if (!this.mayHoldSecret(text)) return text;
    let spans = connectionPasswords(text);
    if (spans.length > 0) this.learnPasswords(text, spans);
    const known = this.learnt ? [this.given, this.learnt] : [this.given];
    for (const one of known) spans = spans.concat(one.spansIn(text) ?? []);
    if (SHAPE_SIGNS.test(text)) spans = spans.concat(shapedSecrets(text));
    if (ESCAPE_SIGNS.test(text) || hasEncodedRun(text)) {
      spans = spans.concat(encodedSecrets(text, (decoded) => evidentSecrets(decoded, known)));
    }
    const isSecret = (name: string): boolean => this.isSecret(name);
    if (EMBEDDED_SIGNS.test(text)) spans = [...spans, ...embeddedSecrets(text, isSecret, "log")];
    if (this.pairSign.test(text)) {
      spans = [
        ...spans,
        ...pairedSecrets(text),
        ...loggedPairs(text, isSecret),
        ...nestedSecrets(text, isSecret, "log"),
      ];
    }
    return hideSpans(text, spans);
  }

  private learnPasswords(text: string, spans: readonly Span[]): void {
    const before = this.learnt?.size ?? 0;
    if (before >= MOST_LEARNT) return;
    for (const password of passwordsIn(text, spans).slice(0, MOST_LEARNT - before)) {
      (this.learnt ??= new KnownSecrets()).add(password);
    }
    if ((this.learnt?.size ?? 0) === before) return;
    this.keys.clear();
    this.frames.clear();
  }

  private learn(name: string): Key {
    // A name can itself be a secret, as in a map from tokens to users.
    const quoted = this.quote(name);
    const key = {
      next: `,${quoted}:`,
      first: `{${quoted}:`,
      isSecret: this.isSecret(name),
      namedBy: namingFields(name),
    };
    if (this.keys.size >= MOST_KEYS) this.keys.clear();
    if (name.length <= LONGEST_CACHED_KEY) this.keys.set(name, key);
    return key;
  }

  private isSecret(name: string): boolean {
    return isSecretKey(name) || (this.addedKeys.size > 0 && this.addedKeys.has(bareKey(name)));
  }
}

/** Starts at the separator and looks back for the name, since separators are far rarer than the names' letters. */
function pairSign(addedKeys: string[]): string {
  const endings = [KEY_ENDINGS, ...addedKeys.map((key) => [...key].join("[_-]?"))].join("|");
  return String.raw`[:=](?<=(?:${endings})(?:[_-]?\d{1,3})?(?:\\?["']|\])?[ \t]{0,8}.|[?&-](?:${QUERY_NAMES})=)`;
}
