// The cost of a successful call through @dbg/core's policies, beside cockatiel, opossum and p-retry.
// Usage, after a build: node tooling/bench/policies.mjs [ROUNDS]
import { cpus } from "node:os";
import * as cockatiel from "cockatiel";
import Opossum from "opossum";
import pRetry from "p-retry";
import { CircuitBreaker, compose, RetryPolicy } from "../../packages/core/dist/index.js";

const ROUNDS = Number(process.argv[2] ?? 150);
const WARM_UP_ROUNDS = 15;
const CALLS = 2000;
const IN_FLIGHT = 50;

const work = async () => 1;
const { signal } = new AbortController();

const retry = new RetryPolicy();
const breaker = new CircuitBreaker();
const rateBreaker = new CircuitBreaker({ failureRate: 0.5 });
const both = compose(breaker, retry);
const wrapped = breaker.wrap(retry.wrap(work));

const { handleAll, ExponentialBackoff, ConsecutiveBreaker, SamplingBreaker } = cockatiel;
const theirBreaker = (rule) => cockatiel.circuitBreaker(handleAll, { halfOpenAfter: 60_000, breaker: rule });
const peerRetry = cockatiel.retry(handleAll, { maxAttempts: 2, backoff: new ExponentialBackoff() });
const peerBreaker = theirBreaker(new ConsecutiveBreaker(5));
const peerRateBreaker = theirBreaker(new SamplingBreaker({ threshold: 0.5, duration: 60_000 }));
const peerBoth = cockatiel.wrap(peerBreaker, peerRetry);

// Without the timer and the percentiles that it has by default, since the others have neither.
const lean = { timeout: false, rollingPercentilesEnabled: false, enableSnapshots: false };
const opossum = new Opossum(work, lean);
const opossumRetry = new Opossum(() => pRetry(work, { retries: 2 }), lean);

const withSignal = {
  dbg: () => both.execute(work, { signal }),
  cockatiel: () => peerBoth.execute(work, signal),
};

const cases = [
  { name: "no policy", calls: { bare: work } },
  {
    name: "retry",
    calls: {
      dbg: () => retry.execute(work),
      cockatiel: () => peerRetry.execute(work),
      "p-retry": () => pRetry(work, { retries: 2 }),
    },
  },
  {
    name: "breaker",
    calls: {
      dbg: () => breaker.execute(work),
      cockatiel: () => peerBreaker.execute(work),
      opossum: () => opossum.fire(),
    },
  },
  {
    name: "breaker by rate",
    calls: {
      dbg: () => rateBreaker.execute(work),
      cockatiel: () => peerRateBreaker.execute(work),
      opossum: () => opossum.fire(),
    },
  },
  {
    name: "both, compose",
    calls: {
      dbg: () => both.execute(work),
      cockatiel: () => peerBoth.execute(work),
      "opossum + p-retry": () => opossumRetry.fire(),
    },
  },
  { name: "both, wrap in wrap", calls: { dbg: () => wrapped(), cockatiel: () => peerBoth.execute(work) } },
  {
    name: "retry, with a signal",
    calls: { dbg: () => retry.execute(work, { signal }), cockatiel: () => peerRetry.execute(work, signal) },
  },
  { name: "both, with a signal", calls: withSignal },
  { name: `both, ${IN_FLIGHT} at once on a signal`, calls: withSignal, inFlight: IN_FLIGHT },
];

const entrants = cases.flatMap(({ name, calls, inFlight = 1 }) =>
  Object.entries(calls).map(([library, call]) => ({ name, library, call, inFlight, samples: [] })),
);

// Short rounds in rotating order, so that a busy machine or a collection does not always strike the same entrant.
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  entrants.push(entrants.shift());
  for (const entrant of entrants) {
    const ns = await nanosecondsPerCall(entrant);
    if (round >= 0) entrant.samples.push(ns);
  }
  await new Promise(setImmediate);
}
opossum.shutdown();
opossumRetry.shutdown();

console.log(
  `Node ${process.version}, ${cpus()[0]?.model}; ${ROUNDS} rounds of ${CALLS} calls; ns a call, best (median)`,
);
for (const { name } of cases) report(name);

async function nanosecondsPerCall({ call, inFlight }) {
  const caller = async () => {
    for (let i = 0; i < CALLS / inFlight; i++) await call();
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: inFlight }, caller));
  return ((performance.now() - start) * 1e6) / CALLS;
}

function report(name) {
  const rows = entrants
    .filter((entrant) => entrant.name === name)
    .map(({ library, samples }) => {
      const sorted = samples.toSorted((a, b) => a - b);
      return { library, best: sorted[0], median: sorted[sorted.length >> 1] };
    })
    .sort((a, b) => a.best - b.best);
  const ours = rows.find(({ library }) => library === "dbg");
  const peer = rows.find(({ library }) => library !== "dbg");
  const ratio = (key) => (peer[key] / ours[key]).toFixed(2);
  const times = rows.map(({ library, best, median }) => `${library} ${best.toFixed(0)} (${median.toFixed(0)})`);
  console.log(`${name}: ${times.join(", ")}${ours ? `; ${ratio("best")} (${ratio("median")}) times as fast` : ""}`);
}
