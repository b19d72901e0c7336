/** A function, in the user's source where a map leads there. One with no source, such as a built-in, has nulls. */
export interface Frame {
  function: string;
  file: string | null;
  /** Where it is defined. */
  line: number | null;
}

/** The samples of all processes and threads, added up by their stacks. */
export class CallTree {
  selfMs = 0;
  /** `selfMs` by the line that ran, as far as that is known. */
  readonly lines = new Map<number, number>();
  readonly #children = new Map<string, CallTree>();
  #totalMs: number | undefined;

  constructor(readonly frame: Frame = { function: "(root)", file: null, line: null }) {}

  /** With its callees'. Ask only once every sample is in. */
  get totalMs(): number {
    return (this.#totalMs ??= [...this.#children.values()].reduce((sum, child) => sum + child.totalMs, this.selfMs));
  }

  /** Those that took any time, the largest first. */
  get children(): CallTree[] {
    return [...this.#children.values()].filter(({ totalMs }) => totalMs > 0).sort((a, b) => b.totalMs - a.totalMs);
  }

  child(frame: Frame): CallTree {
    const key = keyOf(frame);
    const child = this.#children.get(key) ?? new CallTree(frame);
    this.#children.set(key, child);
    return child;
  }

  addToLine(line: number, ms: number): void {
    this.lines.set(line, (this.lines.get(line) ?? 0) + ms);
  }
}

export const keyOf = ({ function: name, file, line }: Frame): string => `${name}\0${file}\0${line}`;

export const roundMs = (ms: number): number => Math.round(10 * ms) / 10;
