import type { Run } from "../run.js";

/** Answers that are dear to get, and that hold for as long as a run lasts. */
export class OncePerRun<T> {
  private readonly answers = new WeakMap<Run, Map<string, T>>();

  get(run: Run, ask: () => T, key = ""): T {
    const known = this.answers.get(run) ?? new Map<string, T>();
    if (!known.has(key)) this.answers.set(run, known.set(key, ask()));
    return known.get(key) as T;
  }
}
