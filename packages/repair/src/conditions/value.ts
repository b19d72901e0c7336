/** As much of a recorded value as conditions ask about. */
export interface Value {
  /** Nothing is known of an `opaque` one, except that it is there. */
  readonly kind: (typeof KINDS)[keyof typeof KINDS];
  /** A number itself, 0 or 1 for a boolean, or a length. */
  readonly amount: number;
  /** The same for simple values that are equal. */
  readonly code: string;
}

/** A value's code is one of these letters, then its amount, then for a string a colon and its hash. */
const KINDS = {
  u: "undefined",
  z: "null",
  t: "boolean",
  f: "boolean",
  n: "number",
  s: "string",
  a: "list",
  m: "collection",
  c: "function",
  o: "object",
  p: "opaque",
} as const;

export const HASHED_LENGTH = 200;
export const HASH_MODULUS = 1_000_000_007;

/** Undefined for a term that threw, or that could not be read without running code. */
export function decode(code: string): Value | undefined {
  const letter = code.charAt(0);
  if (!(letter in KINDS)) return undefined;
  const amount = letter === "t" ? 1 : Number(code.slice(1).split(":")[0]);
  return { kind: KINDS[letter as keyof typeof KINDS], amount, code: letter === "n" ? `n${amount}` : code };
}

/** The code that a recorder gives a string. */
export function codeOfString(text: string): string {
  let hash = 0;
  for (const letter of text.slice(0, HASHED_LENGTH)) hash = (hash * 31 + letter.charCodeAt(0)) % HASH_MODULUS;
  return `s${text.length}:${hash}`;
}

export const isSimple = ({ kind }: Value): boolean =>
  ["undefined", "null", "boolean", "number", "string"].includes(kind);

/** Whether a value counts as true. Languages differ on empty containers and on NaN. */
export const truthiness =
  (countsAsTrue: { empty: boolean; nan: boolean }) =>
  ({ kind, amount }: Value): boolean | undefined => {
    if (kind === "opaque") return undefined;
    if (kind === "object" || kind === "function") return true;
    if (kind === "list" || kind === "collection") return amount > 0 || countsAsTrue.empty;
    return Number.isNaN(amount) ? countsAsTrue.nan : amount !== 0;
  };
