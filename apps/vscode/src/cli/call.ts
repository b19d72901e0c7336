import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Problem } from "../problem.js";
import { orElse } from "../project.js";
import type { Launcher } from "./find.js";

export interface CallOptions {
  cwd: string;
  signal?: AbortSignal;
  /** Each stage and finding, as a phrase. */
  onProgress?: (message: string) => void;
  /** The rest of stderr, such as the output of a clone's first build. */
  onOutput?: (line: string) => void;
}

interface Document {
  schemaVersion?: unknown;
  error?: { code: string; message: string; hint?: string | null };
}

/** Runs dbg without a shell and gives its JSON. A negative answer, such as no fix, is an answer. */
export async function callDbg<T>(launcher: Launcher, args: string[], options: CallOptions): Promise<T> {
  const { stdout, ending } = await run(launcher, args, options);
  const document = parse<Document>(stdout);
  if (document?.schemaVersion === undefined) {
    const hint = "The report has what it printed. Check that dbg.path names dbg, and that Node is 20.19 or newer.";
    throw new Problem("no_answer", `${launcher.join(" ")} ended with ${ending} and gave no answer.`, hint);
  }
  if (document.schemaVersion !== 1) {
    const message = `This extension reads version 1 of dbg's JSON, not ${JSON.stringify(document.schemaVersion)}.`;
    throw new Problem("unknown_schema", message, "Build the extension from the same clone as dbg.");
  }
  if (document.error) throw new Problem(document.error.code, document.error.message, document.error.hint ?? "");
  return document as T;
}

function run(
  [program, ...first]: Launcher,
  args: string[],
  { cwd, signal, onProgress, onOutput }: CallOptions,
): Promise<{ stdout: string; ending: string }> {
  const cancelled = new Problem("cancelled", "Cancelled.");
  if (signal?.aborted) return Promise.reject(cancelled);

  // The editor sets the first for itself, and it would break a project whose tests start Electron.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, DBG_LOG_LEVEL: "info" };
  const child = spawn(program, [...first, "--json", ...args], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  // dbg then ends its own processes and removes its sandboxes, which SIGKILL would leave behind.
  const stop = (): void => void child.kill("SIGTERM");
  signal?.addEventListener("abort", stop);

  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  createInterface({ input: child.stderr }).on("line", (line) => {
    const message = parse<{ event?: { message?: unknown } }>(line)?.event?.message;
    if (typeof message === "string") onProgress?.(message);
    else onOutput?.(line);
  });

  return new Promise((resolve, reject) => {
    child.on("error", ({ message }) => {
      const hint = "dbg needs Node 20.19 or newer on the editor's PATH, and a folder that exists.";
      reject(new Problem("cannot_start", `Cannot start dbg in ${cwd}: ${message}.`, hint));
    });
    child.on("exit", () => {
      signal?.removeEventListener("abort", stop);
      if (signal?.aborted) reject(cancelled);
    });
    child.on("close", (status, killedBy) => resolve({ stdout, ending: killedBy ?? `status ${status}` }));
  });
}

const parse = <T>(text: string): T | null => orElse(() => JSON.parse(text) as T | null, null);
