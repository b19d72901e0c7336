import fs from "node:fs";
import path from "node:path";
import { orElse } from "@dbg/runner";
import { nearest } from "./nearest.js";

const LIBRARY = /(^|\/)(node_modules|site-packages|dist-packages|\.?venv)(\/|$)/;
const SOURCE_FILE = /\.(py|[cm]?[jt]sx?)$/;
/** A session in a home folder must not walk all of it. */
const MOST_FOLDERS = 2000;

/** The project's files, as the user names and reads them. */
export class Sources {
  readonly #lines = new Map<string, string[]>();
  #all: string[] | undefined;

  constructor(
    private readonly root: string,
    private readonly cwd: string,
  ) {}

  /**
   * The real path of a file named from the current folder, from the root, or by an ending that only it has. One that
   * is not there keeps its name, as the program may yet build it.
   */
  find(typed: string): string {
    const direct = [this.cwd, this.root].map((folder) => path.resolve(folder, typed)).find(isFile);
    const matches = direct ? [direct] : this.#list().filter((file) => file.endsWith(path.sep + typed));
    return matches.length === 1 && matches[0] ? fs.realpathSync(matches[0]) : path.resolve(this.cwd, typed);
  }

  nearestTo(typed: string): string[] {
    const stem = (file: string): string => path.parse(file).name;
    return nearest(stem(typed), this.#list(), stem).map((file) => this.name(file));
  }

  name(file: string): string {
    return path.isAbsolute(file) ? path.relative(this.root, file) : file;
  }

  isOwn(file: string): boolean {
    return file.startsWith(this.root + path.sep) && !LIBRARY.test(this.name(file));
  }

  /** Empty for code that has no file. */
  lines(file: string): readonly string[] {
    let lines = this.#lines.get(file);
    if (!lines) {
      const text = isFile(file) ? fs.readFileSync(file, "utf8").replace(/^\uFEFF|\r?\n$/g, "") : undefined;
      this.#lines.set(file, (lines = text?.split(/\r\n?|\n/) ?? []));
    }
    return lines;
  }

  #list(): string[] {
    if (this.#all) return this.#all;
    const folders = [this.root];
    const files: string[] = [];
    for (const folder of folders) {
      const entries = orElse(() => fs.readdirSync(folder, { withFileTypes: true }), []);
      for (const entry of entries.filter(({ name }) => !name.startsWith(".") && !LIBRARY.test(name))) {
        if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(path.join(folder, entry.name));
        if (entry.isFile() && SOURCE_FILE.test(entry.name)) files.push(path.join(folder, entry.name));
      }
    }
    return (this.#all = files);
  }
}

export const isFile = (file: string): boolean => orElse(() => fs.statSync(file).isFile(), false);
