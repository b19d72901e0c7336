/** Hands out modification times that no cache or incremental build can take for an earlier state of a file. */
export class MtimeClock {
  readonly #byFile = new Map<string, number>();
  #latest: number;

  constructor(newestMtimeMs: number) {
    this.#latest = newestMtimeMs;
  }

  /** Later than every time before it, and in a new second for this file: some caches keep no finer time. */
  next(file: string, oldMtimeMs: number = 0): number {
    const previous = Math.max(this.#byFile.get(file) ?? 0, oldMtimeMs);
    const nextSecond = 1000 * Math.floor(previous / 1000) + 1000;
    this.#latest = Math.ceil(Math.max(Date.now(), this.#latest, nextSecond)) + 1;
    this.#byFile.set(file, this.#latest);
    return this.#latest;
  }
}
