import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { CircuitBreaker, compose, RetryPolicy, type CallContext } from "@dbg/core";
import { expect, onTestFinished, test } from "vitest";

type Reply = (response: ServerResponse) => unknown;

const drop: Reply = (response) => response.destroy();
const stall: Reply = () => {};
const status =
  (code: number, headers = {}): Reply =>
  (response) =>
    response.writeHead(code, headers).end(`status ${code}`);

/** Gives each request the next reply, and repeats the last. */
async function serve(
  ...replies: Reply[]
): Promise<{ requests: IncomingMessage[]; post(c: CallContext): Promise<Response> }> {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) =>
    (replies[requests.push(request) - 1] ?? replies.at(-1)!)(response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    requests,
    post: ({ signal, idempotencyKey }) =>
      fetch(url, { method: "POST", signal, headers: { "idempotency-key": idempotencyKey } }),
  };
}

test("gets through a dropped connection, a 503, a 429 and a stall, under one key", async () => {
  const server = await serve(drop, status(503), status(429, { "retry-after": "0" }), stall, status(200));
  const retry = new RetryPolicy({ maxAttempts: 10, initialDelayMs: 1, attemptTimeoutMs: 700, retryOnResult: true });

  const response = await retry.execute(server.post);

  expect(await response.text()).toBe("status 200");
  expect(new Set(server.requests.map(({ headers }) => headers["idempotency-key"])).size).toBe(1);
  await expect.poll(() => server.requests[3]!.socket.destroyed, { timeout: 30_000 }).toBe(true);
});

test.each([
  [400, {}],
  [429, { "retry-after": "3600" }],
])("hands back a %i that no retry in time can mend", async (code, headers) => {
  const server = await serve(status(code, headers));
  const response = await new RetryPolicy({ retryOnResult: true, deadlineMs: 60_000 }).execute(server.post);
  expect(await response.text()).toBe(`status ${code}`);
  expect(server.requests).toHaveLength(1);
});

test("spares a server that is down, and finds it again", async () => {
  const server = await serve(drop, drop, status(503), status(503), status(200));
  const breaker = new CircuitBreaker({
    failureThreshold: 2,
    recoveryTimeoutMs: 200,
    probeTimeoutMs: 60_000,
    failOnResult: true,
  });
  const policy = compose(breaker, new RetryPolicy({ maxAttempts: 2, initialDelayMs: 1, retryOnResult: true }));
  const burst = (): Promise<unknown[]> =>
    Promise.all(
      [1, 2, 3].map(() =>
        policy.execute(server.post).then(
          ({ status }) => status,
          ({ code }) => code,
        ),
      ),
    );

  await expect(policy.execute(server.post)).rejects.toThrow("fetch failed");
  expect((await policy.execute(server.post)).status).toBe(503);
  expect(await burst()).toEqual(["circuit_open", "circuit_open", "circuit_open"]);
  await sleep(250);
  expect(await burst()).toEqual([200, "circuit_open", "circuit_open"]);
  expect(await burst()).toEqual([200, 200, 200]);
  expect(server.requests).toHaveLength(8);
});
