import path from "node:path";
import { isWithin, pathOf, realPath, relativeName } from "@dbg/runner";

/** Names the files that frames point to: those of the project relative to it, and others as they are. */
export class FileNames {
  readonly #names = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly cwd: string,
  ) {}

  of(url: string): string {
    const name = this.#names.get(url) ?? this.#find(url);
    this.#names.set(url, name);
    return name;
  }

  #find(url: string): string {
    const file = pathOf(url);
    if (/^([\w-]+:|[<[])/.test(file)) return file;
    const real = realPath(path.resolve(this.cwd, file));
    return isWithin(this.root, real) ? relativeName(this.root, real) : real;
  }
}
