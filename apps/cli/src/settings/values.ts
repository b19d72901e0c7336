/** How one kind of value is read. A parser returns `undefined` for what it cannot use. */
export interface ValueType<T> {
  /** Completes "Expected …". */
  expected: string;
  /** What stands for it after a flag, in help. */
  placeholder?: string;
  /** From a flag or a variable. */
  fromText(text: string): T | undefined;
  /** From dbg.config.json, or from a flag that is a switch or is repeated. */
  fromJson(value: unknown): T | undefined;
  /** Present when sources add up, rather than the first one winning. */
  merge?(first: T, second: T): T;
}

const DECIMAL = /^(\d+(\.\d+)?|\.\d+)$/;
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Node's timers fire at once when they are set for more than about 596 hours. */
const LONGEST_MS = 500 * UNIT_MS.h;

/** In milliseconds. */
export const duration = numeric("DURATION", "a duration from 1ms to 500h, such as 500ms, 30s or 5m", (text) => {
  const [, amount = "", unit = "s"] = /^(.*?)(ms|s|m|h)?$/.exec(text) ?? [];
  const ms = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  return DECIMAL.test(amount) && ms >= 1 && ms <= LONGEST_MS ? ms : undefined;
});

export const count = numeric("N", "a whole number, 1 or more", (text) =>
  /^\d{1,15}$/.test(text) && Number(text) >= 1 ? Number(text) : undefined,
);

export const port = numeric("PORT", "a port, from 0 to 65535", (text) =>
  /^\d{1,5}$/.test(text) && Number(text) <= 65_535 ? Number(text) : undefined,
);

export const fraction = numeric("0..1", "a number from 0 to 1", (text) =>
  DECIMAL.test(text) && Number(text) <= 1 ? Number(text) : undefined,
);

export const positive = numeric("N", "a number above 0", (text) =>
  DECIMAL.test(text) && Number(text) > 0 ? Number(text) : undefined,
);

/** In bytes. */
export const megabytes = numeric("MB", "a number of megabytes above 0, such as 512", (text) => {
  const amount = text.replace(/ ?MB$/i, "");
  return DECIMAL.test(amount) && Number(amount) > 0 ? Math.round(Number(amount) * 2 ** 20) : undefined;
});

export const word: ValueType<string> = {
  expected: "a value that is not empty",
  fromText: (text) => (text.trim() === "" ? undefined : text),
  fromJson: (value) => (typeof value === "string" && value.trim() !== "" ? value : undefined),
};

export const toggle: ValueType<boolean> = {
  expected: "true or false",
  fromText(text) {
    if (/^(1|true|yes|on)$/i.test(text.trim())) return true;
    return /^(0|false|no|off)$/i.test(text.trim()) ? false : undefined;
  },
  fromJson: (value) => (typeof value === "boolean" ? value : undefined),
};

/** Sources add up: protecting one more file with a flag must not expose those that the project protects. */
export const globs: ValueType<string[]> = {
  expected: 'a list of globs, such as ["src/generated/**"]',
  placeholder: "GLOB",
  fromText: splitGlobs,
  fromJson: (value) =>
    Array.isArray(value) && value.every((glob) => typeof glob === "string" && glob !== "") ? value : undefined,
  merge: (first, second) => [...new Set([...first, ...second])],
};

export function oneOf<const T extends string>(...choices: T[]): ValueType<T> {
  const find = (value: unknown): T | undefined => choices.find((choice) => choice === value);
  return {
    expected: `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`,
    fromText: (text) => find(text.trim().toLowerCase()),
    fromJson: find,
  };
}

function numeric(
  placeholder: string,
  expected: string,
  parse: (text: string) => number | undefined,
): ValueType<number> {
  return {
    placeholder,
    expected,
    fromText: (text) => parse(text.trim()),
    fromJson: (value) => (typeof value === "number" || typeof value === "string" ? parse(String(value)) : undefined),
  };
}

/** Splits at commas, but not at those of a glob's own `{a,b}`. */
function splitGlobs(text: string): string[] {
  const found = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "{") depth++;
    if (character === "}" && depth > 0) depth--;
    if (character === "," && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found.map((glob) => glob.trim()).filter(Boolean);
}
