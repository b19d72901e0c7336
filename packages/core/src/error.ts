export interface DbgErrorOptions {
  /** What to type or do next. */
  hint?: string;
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
