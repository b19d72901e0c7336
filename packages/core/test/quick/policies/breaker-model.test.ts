import { CircuitBreaker, type CircuitState } from "@dbg/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { deferred, reset, useFakeClock } from "../../policies/support.js";

useFakeClock();

const RECOVERY_MS = 100;
const PROBE_MS = 70;

type Ending = "success" | "failure" | "mistake" | "abort";
type Limits = { failureThreshold: number; failureRate?: number; minimumCalls?: number };

/** The promised behaviour, said another way: a change of state forgets every call in flight. */
class Model {
  state: CircuitState = "CLOSED";
  changes: CircuitState[] = [];
  private now = 0;
  private since = 0;
  private counted = new Set<object>();
  private history: Ending[] = [];
  private probe: { call: object; at: number } | undefined;

  constructor(private readonly limits: Limits) {}

  wait(ms: number): void {
    this.now += ms;
    if (this.state === "OPEN" && this.now - this.since >= RECOVERY_MS) this.enter("HALF_OPEN");
    if (this.probe && this.now - this.probe.at >= PROBE_MS) this.probe = undefined;
  }

  start(call: object): boolean {
    if (this.state === "OPEN" || this.probe) return false;
    if (this.state === "HALF_OPEN") this.probe = { call, at: this.now };
    this.counted.add(call);
    return true;
  }

  end(call: object, ending: Ending): void {
    if (!this.counted.delete(call)) return;
    if (this.probe?.call === call) this.probe = undefined;
    if (ending === "mistake" || ending === "abort") return;
    if (this.state === "HALF_OPEN") return this.enter(ending === "success" ? "CLOSED" : "OPEN");

    const { failureThreshold, failureRate = Infinity, minimumCalls = 0 } = this.limits;
    const calls = this.history.push(ending);
    const inARow = calls - 1 - this.history.lastIndexOf("success");
    const rate = this.history.filter((past) => past === "failure").length / calls;
    const tooMany = inARow >= failureThreshold || (calls >= minimumCalls && rate >= failureRate);
    if (tooMany) this.enter("OPEN");
  }

  private enter(state: CircuitState): void {
    this.changes.push(state);
    Object.assign(this, { state, since: this.now, counted: new Set(), history: [], probe: undefined });
  }
}

const threshold = fc.integer({ min: 1, max: 4 });
const limits: fc.Arbitrary<Limits> = fc.oneof(
  fc.record({ failureThreshold: threshold }),
  fc.record({ failureThreshold: threshold, failureRate: fc.constantFrom(0.25, 0.5), minimumCalls: threshold }),
);

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ withSignal: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({ ms: fc.constantFrom(1, 30, PROBE_MS - 1, PROBE_MS, RECOVERY_MS - 1, RECOVERY_MS) }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      which: fc.nat(),
      ending: fc.constantFrom<Ending>("failure", "failure", "success", "mistake", "abort"),
    }),
  },
);

test("agrees with a model, in whatever order concurrent calls start, end, hang or are aborted", async () => {
  const visited = new Set<CircuitState>();
  const agrees = fc.asyncProperty(limits, fc.array(step, { maxLength: 80, size: "max" }), async (limits, steps) => {
    const model = new Model(limits);
    const breaker = new CircuitBreaker({ ...limits, recoveryTimeoutMs: RECOVERY_MS, probeTimeoutMs: PROBE_MS });
    const changes: CircuitState[] = [];
    breaker.on("stateChange", ({ to }) => changes.push(to));
    const inFlight: ReturnType<typeof start>[] = [];

    for (const step of steps) {
      if ("ms" in step) {
        vi.advanceTimersByTime(step.ms);
        model.wait(step.ms);
      } else if ("withSignal" in step) {
        const call = start(breaker, step.withSignal);
        expect(call.admitted).toBe(model.start(call));
        if (call.admitted) inFlight.push(call);
      } else if (inFlight.length > 0) {
        const call = inFlight.splice(step.which % inFlight.length, 1)[0]!;
        await call.end(step.ending);
        model.end(call, step.ending);
      }
      expect(breaker.state).toBe(model.state);
    }
    expect(changes).toEqual(model.changes);
    for (const state of changes) visited.add(state);
  });

  await fc.assert(agrees, { numRuns: 250 });
  expect(visited.size).toBe(3);
});

function start(
  breaker: CircuitBreaker,
  withSignal: boolean,
): { admitted: boolean; end(ending: Ending): Promise<void> } {
  const work = deferred();
  const controller = withSignal ? new AbortController() : undefined;
  let admitted = false;
  const operation = (): Promise<unknown> => ((admitted = true), work.promise);
  const settled = breaker.execute(operation, { signal: controller?.signal }).catch(() => {});

  async function end(ending: Ending): Promise<void> {
    if (ending === "abort") controller?.abort(new Error("the user left"));
    if (ending === "success") work.resolve();
    // An aborted operation often fails with something that would otherwise count.
    else
      work.reject(ending === "failure" || controller?.signal.aborted ? reset() : new TypeError("x is not a function"));
    await settled;
  }
  return { admitted, end };
}
