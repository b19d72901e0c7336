import { EXIT } from "./commands/command.js";

export interface Interrupts {
  /** Aborted by SIGINT, SIGTERM or SIGHUP, and by an exception that nothing caught. */
  readonly signal: AbortSignal;
  /** Runs a change to the user's files to its end, however many signals arrive. It does not start after one. */
  uninterrupted<T>(work: () => Promise<T>): Promise<T>;
  /** Settles as `work` does, or rejects when an uncaught exception has left it hanging. */
  supervise<T>(work: Promise<T>): Promise<T>;
}

/** The reason with which a signal aborts the work. */
export class Interrupted extends Error {
  constructor(signal: string) {
    super(`Interrupted by ${signal}.`);
  }
}

/** Under npm or npx, one Ctrl-C arrives twice: from the terminal, and passed on by the parent. */
const ECHO_MS = 250;
const CLEAN_UP_AFTER_CRASH_MS = 5000;

/** Turns the process's signals into an `AbortSignal`, so that the work can clean up before dbg exits. */
export function watchInterrupts(): Interrupts {
  const controller = new AbortController();
  let firstSignalAt: number | undefined;
  let changesUnderWay = 0;

  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      firstSignalAt ??= performance.now();
      controller.abort(new Interrupted(name));
      const insists = name === "SIGINT" && performance.now() - firstSignalAt > ECHO_MS;
      if (insists && changesUnderWay === 0) process.exit(EXIT.interrupted);
    });
  }

  let giveUp: ((error: unknown) => void) | undefined;
  process.on("uncaughtException", (error) => {
    controller.abort(error);
    setInterval(() => {
      if (changesUnderWay === 0) giveUp?.(error);
    }, CLEAN_UP_AFTER_CRASH_MS);
  });

  return {
    signal: controller.signal,
    async uninterrupted(work) {
      controller.signal.throwIfAborted();
      changesUnderWay++;
      try {
        return await work();
      } finally {
        changesUnderWay--;
      }
    },
    supervise: (work) =>
      new Promise((resolve, reject) => {
        giveUp = reject;
        work.then(resolve, reject);
      }),
  };
}
