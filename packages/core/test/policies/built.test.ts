import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

/** Inside the package, its own name resolves to its build. */
async function node(...args: string[]): Promise<unknown> {
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, timeout: 100_000 });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const run = (body: string): Promise<unknown> =>
  node("--input-type=commonjs", "-e", `(async () => { ${body} })().then((x) => console.log(JSON.stringify(x)))`);

test.each(["await import", "require"])(
  "a retry loaded by %s leaves pino alone, until logging is set up",
  async (load) => {
    const loaded = await run(`
    const pinoIsLoaded = () => Object.keys(require.cache).some((file) => /node_modules.pino/.test(file));
    const { RetryPolicy, setupLogging } = ${load}("@dbg/core");
    await new RetryPolicy({ initialDelayMs: 0 }).execute(({ attempt }) => attempt > 1 || Promise.reject("gremlins"));
    const before = pinoIsLoaded();
    setupLogging();
    return [before, pinoIsLoaded()];`);
    expect(loaded).toEqual([false, true]);
  },
);

test("the ESM and CommonJS copies know each other's errors, wrappers and contexts", async () => {
  const seen = await run(`
    const [esm, cjs] = [await import("@dbg/core"), require("@dbg/core")];
    const breaker = new esm.CircuitBreaker();
    breaker.open();
    const error = await breaker.execute(() => {}).catch((error) => error);
    const inner = new cjs.CircuitBreaker().wrap(() => cjs.callContext().attempt === 2 || Promise.reject("gremlins"));
    return {
      distinct: esm.CircuitOpenError !== cjs.CircuitOpenError,
      recognised: error instanceof cjs.CircuitOpenError && !(error instanceof cjs.TimeoutError),
      attemptFlows: await new esm.RetryPolicy({ initialDelayMs: 0 }).wrap(inner)(),
    };`);
  expect(seen).toEqual({ distinct: true, recognised: true, attemptFlows: true });
});

test("an open breaker and a hung probe let the process exit", async () => {
  const states = await run(`
    const { CircuitBreaker } = require("@dbg/core");
    const breakers = [1e9, 0].map((recoveryTimeoutMs) => new CircuitBreaker({ recoveryTimeoutMs, probeTimeoutMs: 1e9 }));
    for (const breaker of breakers) breaker.open();
    breakers[1].execute(() => new Promise(() => {}));
    return breakers.map(({ state }) => state);`);
  expect(states).toEqual(["OPEN", "HALF_OPEN"]);
});

test("a million calls with one signal leave no listener, no warning and no growth of the heap", async () => {
  const { growth, listeners } = (await node("--expose-gc", "fixtures/million.mjs")) as Record<string, number>;
  expect(listeners).toBe(0);
  // Less than a byte a call.
  expect(growth).toBeLessThan(1_000_000);
});
