import type { Debugger } from "node:inspector";
import { placeOf, returnLineOf } from "./frames.js";
import type { Inspector } from "./inspector.js";
import { breakLocations } from "./locate.js";
import { functionAt, outlineOf } from "./outline.js";
import type { Scripts, UserFrame } from "./scripts.js";

/**
 * How far `step` follows a library in search of a callback. Blackboxing would do this faster, but V8 then hides what
 * the library throws, which is how every assertion fails.
 */
const LIBRARY_STEPS = 300;

type Mode = "step" | "next" | "return";
type Motion = "stepInto" | "stepOver" | "stepOut" | "resume";

/** One `step`, `next` or `return` of the user's, which takes V8 as many of its own steps as it needs. */
export class Step {
  readonly #line: number;
  readonly #exits: string[] = [];
  readonly #mode: Mode;
  /** Counted in the user's frames. */
  #depth: number;
  #librarySteps = 0;

  /** `calls` begins with the frame that the step is relative to. */
  constructor(
    private readonly inspector: Inspector,
    private readonly scripts: Scripts,
    mode: Mode,
    private readonly from: UserFrame,
    calls: Debugger.CallFrame[],
  ) {
    this.#line = placeOf(from).line;
    // There is nothing left to run in a frame that has shown its return.
    this.#mode = mode === "return" && from.call.returnValue ? "next" : mode;
    this.#depth = this.#depthOf(calls.slice(calls.indexOf(from.call)));
    if (this.#mode === "return") this.#watchExits();
  }

  /** Says whether the step ends at this pause, and how. */
  arrival(calls: Debugger.CallFrame[]): "step" | "return" | undefined {
    const [top] = this.scripts.userFrames(calls.slice(0, 1));
    const depth = this.#depthOf(calls);
    if (!top || (depth > this.#depth && this.#mode !== "step")) return undefined;
    if (this.#isInGlue(calls)) return undefined;
    const inSameFunction = isSameFunction(top.call, this.from.call);
    // After an `await`, a function goes on without its callers.
    if (inSameFunction && depth < this.#depth && this.#suspends()) this.#depth = depth;
    const inSameFrame = inSameFunction && depth === this.#depth;

    if (this.#mode === "return") {
      if (inSameFrame) return top.call.returnValue ? "return" : undefined;
      return this.#suspends() ? undefined : "step";
    }
    const moved = !inSameFrame || placeOf(top).line !== this.#line || Boolean(this.from.call.returnValue);
    // V8 has only one stop in `return x`, at its end. The user is shown the line first.
    if (top.call.returnValue) return moved && returnLineOf(top) !== undefined ? "step" : "return";
    return moved ? "step" : undefined;
  }

  /** Sets the program going. Returns false if it has left the user's code for good. */
  advance(calls: Debugger.CallFrame[]): boolean {
    const motion = this.#motion(calls);
    if (motion && motion !== "resume") this.inspector.post(`Debugger.${motion}`);
    return motion !== undefined;
  }

  end(): void {
    for (const breakpointId of this.#exits) this.inspector.post("Debugger.removeBreakpoint", { breakpointId });
  }

  #motion(calls: Debugger.CallFrame[]): Motion | undefined {
    const depth = this.#depthOf(calls);
    const inLibrary = !calls[0] || !this.scripts.isUserCall(calls[0]);
    if (this.#mode === "return") return this.#suspends() ? "resume" : "stepOut";
    if (depth === 0) return undefined;
    if (this.#mode === "next") return inLibrary || depth > this.#depth ? "stepOut" : "stepOver";
    if (this.#isInGlue(calls)) return "stepOut";
    return inLibrary && ++this.#librarySteps > LIBRARY_STEPS ? "stepOut" : "stepInto";
  }

  /** Called code that is in no function of the source, such as the getter that vitest makes for each export. */
  #isInGlue(calls: Debugger.CallFrame[]): boolean {
    const [top] = this.scripts.userFrames(calls.slice(0, 1));
    if (!top || this.#depthOf(calls) <= this.#depth) return false;
    const { file } = top.position;
    return outlineOf(file).statements.length > 0 && !functionAt(file, top.position);
  }

  /** Stepping out would leave the frame, and stepping over a long loop would take minutes. */
  #watchExits(): void {
    const { functionLocation, location: here } = this.from.call;
    for (const location of breakLocations(this.inspector, this.#isNested() ? (functionLocation ?? here) : here)) {
      if (location.type !== "return") continue;
      try {
        const set = this.inspector.post<Debugger.SetBreakpointReturnType>("Debugger.setBreakpoint", { location });
        this.#exits.push(set.breakpointId);
      } catch {
        // The user has a breakpoint there, which pauses as well.
      }
    }
  }

  #isNested(): boolean {
    return functionAt(this.from.position.file, this.from.position) !== undefined;
  }

  #suspends(): boolean {
    return functionAt(this.from.position.file, this.from.position)?.suspends ?? true;
  }

  #depthOf(calls: Debugger.CallFrame[]): number {
    return calls.filter((call) => this.scripts.isUserCall(call)).length;
  }
}

function isSameFunction(a: Debugger.CallFrame, b: Debugger.CallFrame): boolean {
  return JSON.stringify(a.functionLocation) === JSON.stringify(b.functionLocation);
}
