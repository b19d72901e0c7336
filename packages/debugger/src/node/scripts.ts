import type { Debugger } from "node:inspector";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Channel } from "./channel.js";
import type { Inspector } from "./inspector.js";
import { pathOf, Script, type SourcePosition } from "./script.js";

const AGENT_FILE = fileURLToPath(import.meta.url);

/** A frame in the user's code. */
export interface UserFrame {
  call: Debugger.CallFrame;
  script: Script;
  position: SourcePosition;
}

/** Every script of this thread, and which of them are the user's. */
export class Scripts {
  readonly #all = new Map<string, Script>();

  constructor(
    private readonly inspector: Inspector,
    private readonly channel: Channel,
  ) {}

  /** Returns the script if it is the user's. */
  add(event: Debugger.ScriptParsedEventDataType): Script | undefined {
    const path = pathOf(event.url);
    if (path === undefined || path === AGENT_FILE) return undefined;
    const script = new Script(this.inspector, path, event);
    this.#all.set(script.id, script);
    return this.isUserFile(path) ? script : undefined;
  }

  ofUser(): Script[] {
    return [...this.#all.values()].filter(({ path }) => this.isUserFile(path));
  }

  isUserCall({ location }: Debugger.CallFrame): boolean {
    const script = this.#all.get(location.scriptId);
    return script !== undefined && this.isUserFile(script.path);
  }

  /** A file of the project, or one that a breakpoint names. */
  isUserFile(file: string): boolean {
    return this.isProjectFile(file) || this.isNamed(file);
  }

  isProjectFile(file: string): boolean {
    const { root } = this.channel.setup;
    if (file === AGENT_FILE || !file.startsWith(root.endsWith(sep) ? root : root + sep)) return false;
    return !file.includes(`${sep}node_modules${sep}`, root.length - 1);
  }

  isNamed(file: string): boolean {
    return this.channel.setup.breakpoints.some(({ target }) => "file" in target && target.file === file);
  }

  /** Leaves out libraries, and code that a compiler has added. */
  userFrames(calls: Debugger.CallFrame[]): UserFrame[] {
    return calls.flatMap((call) => {
      const script = this.isUserCall(call) ? this.#all.get(call.location.scriptId) : undefined;
      const position = script?.toSource(call.location, call.returnValue !== undefined);
      return script && position && this.isUserFile(position.file) ? [{ call, script, position }] : [];
    });
  }
}
