// Preloaded into a run that records a function's calls, or tries many. `seam_calls.py` is its twin for Python.
import fs from "node:fs";
import { runInNewContext } from "node:vm";
import { installGuard } from "./child/guard.js";
import { Printer } from "./child/printer.js";
import type { CallRecord, Tried } from "./child/protocol.js";

const KEPT = { first: 3, last: 12 };
const MOST_HANGS = 4;

const { DBG_CALLS: journal = "", DBG_CALL_MS: patience = "500", DBG_CALLS_GUARDED: isGuarded } = process.env;
const { openSync, writeSync } = fs;
const exit = process.exit.bind(process);
const guard = isGuarded ? installGuard() : null;

const recorded = new Map<number, CallRecord[]>();
const context: { call?: () => unknown } = {};
let output: number | undefined;

function write(entry: CallRecord | Tried): void {
  output ??= openSync(journal, "a");
  writeSync(output, `${JSON.stringify(entry)}\n`);
}

function record(seam: number, inputs: unknown[], receiver?: object, className?: string): void {
  const printer = new Printer();
  const fields = receiver && printer.tryTo([receiver]);
  const printed = printer.tryTo(inputs);
  if (printed === null || fields === null) return;
  const instance = fields ? `Object.assign(Object.create(${className}.prototype), ${fields})` : null;
  const calls = recorded.get(seam) ?? [];
  if (calls.push({ seam, receiver: instance, inputs: printed, imports: [] }) > KEPT.first + KEPT.last)
    calls.splice(KEPT.first, 1);
  recorded.set(seam, calls);
}

async function attempt(calls: (() => unknown)[]): Promise<never> {
  output = openSync(journal, "a");
  // What one call leaves behind must not end the others.
  for (const event of ["uncaughtException", "unhandledRejection"])
    process.removeAllListeners(event).on(event, () => {});
  guard?.arm();
  let hangs = 0;
  for (const [index, call] of calls.entries()) {
    const tried = await tryCall(call);
    if (tried === null && ++hangs >= MOST_HANGS) break;
    if (!guard?.wasHit() && tried) write({ index, ...tried });
  }
  guard?.disarm();
  // At once, so that no timer of a call outlasts the guard.
  return exit(0);
}

/** Null if it does not end in time. */
async function tryCall(call: () => unknown): Promise<Omit<Tried, "index"> | null> {
  const timeout = Number(patience);
  const late = Symbol();
  let isAsync = false;
  try {
    context.call = call;
    let value: unknown = runInNewContext("call()", context, { timeout, displayErrors: false });
    isAsync = typeof (value as { then?: unknown } | null | undefined)?.then === "function";
    if (isAsync) value = await Promise.race([value, new Promise((resolve) => setTimeout(resolve, timeout, late))]);
    if (value === late) return null;
    const printer = new Printer();
    const returned = printer.tryTo([value]);
    return { isAsync, error: null, returned: printer.isExact ? returned : null };
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    return { isAsync, error: describeError(error), returned: null };
  }
}

function describeError(error: unknown): Tried["error"] {
  const { name, message, stack, constructor } = Object(error) as Partial<Error>;
  const type = name === "Error" ? constructor?.name : name;
  return { type: type ?? "Error", message: String(message).slice(0, 500), stack: String(stack).slice(0, 4000) };
}

process.on("exit", () => [...recorded.values()].flat().forEach(write));
Object.assign(process, { dbgCalls: { record, attempt } });
