import type { Debugger, Runtime } from "node:inspector";
import { copiedFrame, lostFrame, placeAt, placeOf, type Frame } from "./frames.js";
import type { Inspector } from "./inspector.js";
import { dataOf, isObject } from "./render.js";
import { pathOf } from "./script.js";
import type { Scripts } from "./scripts.js";

/** A pause costs a large part of a millisecond, so a program that throws all the time is let off after this many. */
const ALLOWANCE = 1000;
/** The least that each test, and each resumption, begins with. */
const TOP_UP = 100;
const COPIED_FRAMES = 20;
const RECENT = 50;
const STACK_LINE = /^\s+at (?:async )?(?:.+? \()?(.+?):(\d+):(\d+)\)?$/gm;

/**
 * Copies the user's frames at each throw, for when it turns out to be a failure. V8's own idea of "uncaught" is of
 * no use: module loaders and test runners catch everything, and a rejection may be handled later.
 */
export class Throws {
  readonly #byError = new WeakMap<object, Frame[]>();
  readonly #recent: { thrown: unknown; frames: Frame[] }[] = [];
  #allowance = ALLOWANCE;
  #watching = false;

  constructor(
    private readonly inspector: Inspector,
    private readonly scripts: Scripts,
  ) {}

  watch(): void {
    this.#allowance = Math.max(this.#allowance, TOP_UP);
    if (!this.#watching) this.inspector.post("Debugger.setPauseOnExceptions", { state: "all" });
    this.#watching = true;
  }

  record({ callFrames, data }: Debugger.PausedEventDataType): void {
    if (--this.#allowance === 0) {
      this.inspector.post("Debugger.setPauseOnExceptions", { state: "uncaught" });
      this.#watching = false;
    }
    const userFrames = this.scripts.userFrames(callFrames);
    if (userFrames.length === 0 || !data) return;
    const [thrown] = this.inspector.take([data as Runtime.RemoteObject]);
    // An error that is thrown again keeps the place where it began.
    if (isObject(thrown) && this.#byError.has(thrown)) return;
    const frames = userFrames.map((frame, index) =>
      index < COPIED_FRAMES ? copiedFrame(this.inspector, frame) : lostFrame(placeOf(frame)),
    );
    if (isObject(thrown)) this.#byError.set(thrown, frames);
    if (this.#recent.push({ thrown, frames }) > RECENT) this.#recent.shift();
  }

  /** Empty if the error has nothing to do with the user's code. */
  framesOf(error: unknown): Frame[] {
    const known = isObject(error) ? this.#byError.get(error) : undefined;
    return known ?? this.#recent.findLast(({ thrown }) => standsFor(error, thrown))?.frames ?? this.#fromStack(error);
  }

  /** V8 does not pause when the stack overflows, nor where an `await` passes on the rejection of a library. */
  #fromStack(error: unknown): Frame[] {
    const stack = isObject(error) ? String(Reflect.get(error, "stack")) : "";
    return [...stack.matchAll(STACK_LINE)].flatMap(([, url = "", line, column]) => {
      const file = pathOf(url);
      if (file === undefined || !this.scripts.isUserFile(file)) return [];
      return [lostFrame(placeAt({ file, line: Number(line), column: Number(column) - 1 }))];
    });
  }
}

/** vitest reports a copy of the error, and Node and the runners wrap what is not an error in one. */
function standsFor(error: unknown, thrown: unknown): boolean {
  if (!isObject(error)) return Object.is(error, thrown);
  const message = dataOf(error, "message");
  if (typeof message !== "string") return false;
  if (!isObject(thrown)) return message === String(thrown) || message.includes(`"${String(thrown)}"`);
  const stack: unknown = Reflect.get(error, "stack");
  return message === dataOf(thrown, "message") && (stack === undefined || stack === Reflect.get(thrown, "stack"));
}
