import { execFile, type ExecFileOptions } from "node:child_process";

export interface Collected {
  /** Whether it ran to its end with status 0. */
  ok: boolean;
  /** Both are empty if it could not be started. */
  stdout: Buffer;
  stderr: Buffer;
}

/** Runs a short-lived helper, such as git, and gives what it printed. The user's commands go through `runProcess`. */
export function collectOutput(
  [program = "", ...args]: readonly string[],
  {
    input,
    ...options
  }: Pick<ExecFileOptions, "cwd" | "env" | "signal" | "timeout"> & { input?: string | undefined } = {},
): Promise<Collected> {
  return new Promise<Collected>((resolve) => {
    const { stdin } = execFile(
      program,
      args,
      { ...options, encoding: "buffer", maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ ok: !error, stdout, stderr }),
    );
    // A program that ends before it has read its input says so by its status.
    stdin?.on("error", () => {}).end(input);
  });
}
