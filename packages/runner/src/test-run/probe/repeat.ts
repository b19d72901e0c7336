/** One more run of a test, made by its adapter behind the runner's back. Both parts throw or reject to fail. */
export interface Repetition {
  /** The hooks before the test, then its body. */
  run(): unknown;
  /** The hooks after it. This is called even if `run` never settles. */
  cleanUp(): unknown;
}

/** A test, as the trial loop needs it. */
export interface Repeatable {
  id: string;
  /** The global object that its code sees. */
  realm: typeof globalThis;
  /** Its code, or more, to tell whether it looks at stack traces. */
  source: string;
  repeat(): Repetition;
}

export type UserFunction = (this: unknown, ...args: unknown[]) => unknown;

/** Calls a test or hook that ends by calling the callback after `args`. */
export function callWithDone(fn: UserFunction, self: unknown, args: readonly unknown[] = []): Promise<void> {
  return new Promise((resolve, reject) => {
    let returned = false;
    // A throw that follows `done()` in the same call still fails the test.
    const done = (error?: unknown): void => {
      if (error) reject(error);
      else if (returned) resolve();
      else void Promise.resolve().then(resolve);
    };
    const result = fn.call(self, ...args, done);
    returned = true;
    Promise.resolve(result).catch(reject);
  });
}

/** Takes every step, whichever of them fail, and then throws the first error. */
export async function runAll(steps: Iterable<() => unknown>): Promise<void> {
  const errors: unknown[] = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
