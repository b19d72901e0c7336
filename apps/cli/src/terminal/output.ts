import picocolors from "picocolors";
import type { Env } from "../commands/command.js";

export interface Output {
  readonly isTerminal: boolean;
  /** The terminal's present width, if it is known. */
  readonly columns: number | undefined;
  write(text: string): void;
}

interface StreamOutput extends Output {
  /** Waits until the system has taken everything, and gives the error that lost some of it, if one did. */
  flush(): Promise<Error | undefined>;
}

/** The reader has gone, as `head` does, or the terminal was closed. */
const READER_GONE = new Set(["EPIPE", "ECONNRESET", "EIO"]);

export function outputTo(stream: NodeJS.WriteStream): StreamOutput {
  let failure: NodeJS.ErrnoException | undefined;
  let written = Promise.resolve();
  stream.on("error", (error) => (failure ??= error));
  return {
    isTerminal: stream.isTTY === true,
    get columns() {
      return stream.columns || undefined;
    },
    write(text) {
      if (failure) return;
      written = new Promise((resolve) => {
        stream.write(text, (error) => {
          failure ??= error ?? undefined;
          resolve();
        });
      });
    },
    async flush() {
      await written;
      return READER_GONE.has(failure?.code ?? "") ? undefined : failure;
    },
  };
}

export type Colour = "bold" | "dim" | "inverse" | "red" | "green" | "yellow" | "cyan";

/** Colour only decorates: a report has the same characters without it. */
export type Paint = Record<Colour, (text: string) => string>;

export const paintFor = (output: Output, env: Env): Paint => picocolors.createColors(wantsColour(output, env));

/** As in Node, FORCE_COLOR wins over NO_COLOR. */
function wantsColour(output: Output, env: Env): boolean {
  if (env.FORCE_COLOR) return !/^(0|false)$/.test(env.FORCE_COLOR);
  return !env.NO_COLOR && output.isTerminal && env.TERM !== "dumb";
}
