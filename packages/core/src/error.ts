export interface DbgErrorOptions {
  /** What to type or do next. */
  hint?: string | undefined;
  cause?: unknown;
}

/** An error that names its cause and the next step. Match on `code`: ESM and CommonJS builds hold different classes. */
export class DbgError extends Error {
  override readonly name: string = "DbgError";
  readonly code: string;
  readonly hint: string | undefined;

  constructor(code: string, message: string, { hint, cause }: DbgErrorOptions = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.hint = hint;
  }
}

// A registered symbol is the same in every copy of this module, and a subclass cannot lose it by taking its own name.
const BRAND = Symbol.for("dbg.error");
Object.defineProperty(DbgError.prototype, BRAND, { value: true });

/** Like `instanceof DbgError`, but also true of an error made by another copy of this package. */
export function isDbgError(value: unknown): value is DbgError {
  return typeof value === "object" && value !== null && BRAND in value;
}
