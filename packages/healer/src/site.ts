import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import {
  collectOutput,
  findProject,
  foldersUp,
  isWithin,
  plainText,
  readFile,
  relativeName,
  shellLine,
} from "@dbg/runner";
import type { Env, Project } from "@dbg/runner";

export interface SiteOptions {
  /** A folder of the project. By default the current one. */
  cwd?: string | undefined;
  /** The environment of the project's commands. By default this process's. */
  env?: Env | undefined;
  signal?: AbortSignal | undefined;
}

/** No manifest or lockfile is larger. */
const LARGEST_BYTES = 64 * 2 ** 20;

/** A project, as seen from the folder where its commands are typed. */
export class Site {
  readonly project: Project;
  readonly cwd: string;
  readonly env: Env;
  readonly signal: AbortSignal | undefined;

  constructor({ cwd = ".", env = process.env, signal }: SiteOptions = {}) {
    this.project = findProject(cwd);
    this.cwd = path.resolve(this.project.root, this.project.cwd);
    this.env = env;
    this.signal = signal;
  }

  /** From the current folder up to the project's root. */
  get folders(): string[] {
    return foldersUp(this.cwd).filter((folder) => isWithin(this.project.root, folder));
  }

  /** The nearest file of that name. */
  find(name: string): string | undefined {
    return this.folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  }

  /** A path for a report: relative to the project, if it lies there. */
  show(file: string): string {
    return isWithin(this.project.root, file) ? relativeName(this.project.root, file) || "." : file;
  }

  /** A line for the reader's shell, in the current folder, that runs `words` in `folder`. */
  line(words: readonly string[], folder = this.cwd): string {
    const text = shellLine(words);
    return folder === this.cwd ? text : `(cd ${shellLine([path.relative(this.cwd, folder)])} && ${text})`;
  }

  /** What a short-lived program prints. Empty if it cannot be started. */
  async outputOf(...words: string[]): Promise<string> {
    const { cwd, signal } = this;
    const env = { ...this.env, NODE_OPTIONS: undefined };
    const { stdout, stderr } = await collectOutput(words, { cwd, env, signal, timeout: 20_000 });
    return String(stdout) || String(stderr);
  }

  /** Parses a file, or throws an error that names it. Undefined if there is no such file. */
  parse<T>(file: string | undefined, parser: (text: string) => unknown): T | undefined {
    const text = readText(file);
    if (file === undefined || text === undefined) return undefined;
    try {
      return (parser(text) ?? {}) as T;
    } catch (cause) {
      const why = /^<{7} /m.test(text) ? "holds a merge conflict" : "does not parse";
      throw new DbgError("unreadable_file", `${this.show(file)} ${why}.`, {
        hint: this.line(["git", "diff", "--", path.relative(this.cwd, file)]),
        cause,
      });
    }
  }
}

/** However it was saved, with `\n` for a line's end. Undefined for what is no readable file. */
export function readText(file: string | undefined): string | undefined {
  const bytes = file === undefined ? null : readFile(file, LARGEST_BYTES);
  return bytes ? plainText(bytes).replace(/\r\n?/g, "\n") : undefined;
}
