import inspector, { Session, type Runtime } from "node:inspector";

const HANDOVER = "dbg.handover";

/** A session on the program's own thread, where every command is answered before `post` returns. */
export class Inspector {
  readonly session = new Session();
  /** The id of the handover function in each context. */
  readonly #handovers = new Map<number, string>();
  #handed: unknown[] = [];

  constructor() {
    const value = (...values: unknown[]): void => void (this.#handed = values);
    Object.defineProperty(inspector, Symbol.for(HANDOVER), { value, configurable: true });
    this.session.connect();
  }

  /** Throws what V8 refuses. */
  post<Result = void>(method: string, parameters: object = {}): Result {
    let answer: { error: Error | null; result: unknown } | undefined;
    this.session.post(method, parameters, (error, result) => (answer = { error, result }));
    if (!answer) throw new Error(`${method} was not answered.`);
    if (answer.error) throw answer.error;
    return answer.result as Result;
  }

  /** Turns descriptions of one context's values into the values themselves, which stay valid after the pause. */
  take(remotes: Runtime.RemoteObject[]): unknown[] {
    // An id reads `isolate.context.object`, and V8 passes an object only to a function of the same context.
    const context = remotes.find(({ objectId }) => objectId)?.objectId?.split(".")[1];
    this.post("Runtime.callFunctionOn", {
      objectId: this.#handoverIn(context === undefined ? 0 : Number(context)),
      functionDeclaration: "function (...values) { this(...values); }",
      arguments: remotes.map(asArgument),
      silent: true,
    });
    return this.#handed.splice(0);
  }

  /** The console's `require` reaches Node's modules from any context, also from those in which jest runs tests. */
  #handoverIn(context: number): string | undefined {
    const known = this.#handovers.get(context);
    if (known) return known;
    const { result } = this.post<Runtime.EvaluateReturnType>("Runtime.evaluate", {
      expression: `require("node:inspector")[Symbol.for("${HANDOVER}")]`,
      includeCommandLineAPI: true,
      silent: true,
      ...(context > 0 && { contextId: context }),
    });
    if (result.objectId) this.#handovers.set(context, result.objectId);
    return result.objectId;
  }
}

function asArgument(remote: Runtime.RemoteObject): Runtime.CallArgument {
  if (remote.objectId) return { objectId: remote.objectId };
  if (remote.unserializableValue) return { unserializableValue: remote.unserializableValue };
  return { value: remote.value as unknown };
}
