import type { Runtime } from "node:inspector";
import { compileFunction, runInNewContext } from "node:vm";
import { LIMITS, type Place } from "../protocol.js";
import { withImports } from "./imports.js";
import type { Inspector } from "./inspector.js";
import { functionAt, holds, outlineOf } from "./outline.js";
import type { SourcePosition } from "./script.js";
import type { UserFrame } from "./scripts.js";

const { evaluateMs } = LIMITS;
const OWN_SCOPES = new Set(["local", "module"]);
/** What Node, the test runners and the compilers declare round a module. */
const SCAFFOLDING = /^(exports|require|module|jest|__\w+|import_\w+)$/;

export type Outcome = { value: unknown } | { thrown: unknown };

/** A frame that the user can ask about, whether it still stands or is a copy. */
export interface Frame {
  place(): Place;
  evaluate(expression: string): Outcome;
  variables(kind: "arguments" | "locals"): [name: string, value: unknown][];
}

interface Scopes {
  self: unknown;
  /** Innermost first. V8 makes these objects for the debugger, so they keep the values of that moment. */
  chain: object[];
}

/** Valid until the program resumes. */
export function liveFrame(inspector: Inspector, frame: UserFrame): Frame {
  return {
    place: () => placeOf(frame),
    variables: (kind) => variablesOf(frame, takeScopes(inspector, frame), kind),
    evaluate(expression: string): Outcome {
      try {
        const { result, exceptionDetails } = inspector.post<Runtime.EvaluateReturnType>(
          "Debugger.evaluateOnCallFrame",
          {
            callFrameId: frame.call.callFrameId,
            // In an array, a huge string is not copied through the protocol.
            expression: `[(${withImports(expression, frame.script, frame.position.file)}\n)]`,
            objectGroup: "backtrace",
            silent: true,
            timeout: evaluateMs,
          },
        );
        const [taken] = inspector.take([result]);
        return exceptionDetails ? { thrown: taken } : { value: (taken as unknown[])[0] };
      } catch (error) {
        return { thrown: /terminated/.test(String(error)) ? tooSlow() : error };
      }
    },
  };
}

/** Outlives the frame. Variables keep their values, but the objects among them may go on changing. */
export function copiedFrame(inspector: Inspector, frame: UserFrame): Frame {
  const scopes = takeScopes(inspector, frame);
  return {
    place: () => placeOf(frame),
    variables: (kind) => variablesOf(frame, scopes, kind),
    evaluate(expression: string): Outcome {
      const source = withImports(expression, frame.script, frame.position.file);
      try {
        const contextExtensions = scopes.chain.toReversed();
        const body = compileFunction(`return (${source}\n)`, [], { contextExtensions });
        const run = (): unknown => Reflect.apply(body, scopes.self, []);
        return { value: runInNewContext("run()", { run }, { timeout: evaluateMs, displayErrors: false }) };
      } catch (error) {
        const timedOut = (error as { code?: unknown } | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
        return { thrown: timedOut ? tooSlow() : error };
      }
    },
  };
}

/** Known only by its place. */
export function lostFrame(place: Place): Frame {
  const thrown = new Error("This frame ended before its variables could be copied. Set a breakpoint here.");
  return {
    place: () => place,
    evaluate: () => ({ thrown }),
    variables(): never {
      throw thrown;
    },
  };
}

export function placeOf(frame: UserFrame): Place {
  return placeAt(frame.position, returnLineOf(frame));
}

/** The name comes from the source, as V8's is often one that a compiler or a module's wrapper gave. */
export function placeAt(position: SourcePosition, line = position.line): Place {
  const enclosing = functionAt(position.file, position);
  const name = enclosing ? (enclosing.aliases.at(-1) ?? "<anonymous>") : "<module>";
  return { file: position.file, line, function: name.slice(name.lastIndexOf(".") + 1) };
}

/** The first line of the `return` statement that a frame is leaving by. */
export function returnLineOf({ call, position }: UserFrame): number | undefined {
  if (!call.returnValue) return undefined;
  const enclosing = functionAt(position.file, position);
  const statement = outlineOf(position.file).returns.findLast((range) => holds(range, position));
  return statement && enclosing && holds(enclosing, statement.start) ? statement.start.line : undefined;
}

function takeScopes(inspector: Inspector, { call }: UserFrame): Scopes {
  const [self, ...chain] = inspector.take([call.this, ...call.scopeChain.map(({ object }) => object)]);
  return { self, chain: chain as object[] };
}

function variablesOf({ call, position }: UserFrame, { chain }: Scopes, kind: string): [string, unknown][] {
  const enclosing = functionAt(position.file, position);
  const own = chain.slice(0, call.scopeChain.findIndex(({ type }) => OWN_SCOPES.has(type)) + 1);
  const all = new Map<string, unknown>();
  for (const scope of own.toReversed()) {
    for (const name of Object.keys(scope)) all.set(name, Object.getOwnPropertyDescriptor(scope, name)?.value);
  }
  if (kind === "arguments") return (enclosing?.parameters ?? []).map((name) => [name, all.get(name)]);
  return [...all].filter(([name]) => enclosing !== undefined || !SCAFFOLDING.test(name));
}

function tooSlow(): Error {
  return Object.assign(new Error(`The expression did not end within ${evaluateMs} ms.`), { name: "TimeoutError" });
}
