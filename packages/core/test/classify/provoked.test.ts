import assert from "node:assert";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { ErrorClassifier } from "../../src/classify/classifier.js";
import { verdict } from "./support.js";

const server = http.createServer(({ url = "", socket }, response) => {
  if (url === "/reset") socket.resetAndDestroy();
  else if (url === "/cut") response.writeHead(200, { "content-length": 99 }).write("{", () => socket.destroy());
  else if (url === "/loop") response.writeHead(302, { location: url }).end();
  else if (url !== "/hang") response.writeHead(Number(url.slice(1)), { "Retry-After": "3" }).end("<html>");
});
const port = await listen(server);
const base = `http://127.0.0.1:${port}`;
afterAll(() => void server.close().closeAllConnections());

async function listen(on: http.Server): Promise<number> {
  await once(on.listen(0, "127.0.0.1"), "listening");
  return (on.address() as AddressInfo).port;
}

async function refused(): Promise<Response> {
  const gone = http.createServer();
  const free = await listen(gone);
  await once(gone.close(), "close");
  return fetch(`http://127.0.0.1:${free}`);
}

async function thrownBy(provoke: () => unknown): Promise<unknown> {
  try {
    await provoke();
  } catch (thrown) {
    return thrown;
  }
  throw new Error("Nothing was thrown.");
}

const run = promisify(execFile);

const PRINTABLE: [string, string, () => unknown][] = [
  ["a refused connection", "NETWORK+", refused],
  ["a reset connection", "NETWORK+", () => fetch(`${base}/reset`)],
  ["a body cut short", "NETWORK+", async () => (await fetch(`${base}/cut`)).text()],
  ["a fetch that timed out", "TIMEOUT+", () => fetch(`${base}/hang`, { signal: AbortSignal.timeout(5) })],
  ["an aborted fetch", "CANCELLED-", () => fetch(base, { signal: AbortSignal.abort() })],
  ["a redirect loop", "CONFIGURATION-", () => fetch(`${base}/loop`)],
  ["HTML in the place of JSON", "VALIDATION-", async () => (await fetch(`${base}/200`)).json()],
  ["TLS to a plain port", "CONFIGURATION-", () => once(https.get(`https://127.0.0.1:${port}`), "response")],
  ["a port in use", "CONFLICT-", () => once(http.createServer().listen(port, "127.0.0.1"), "listening")],
  ["a missing file", "NOT_FOUND-", () => fs.readFileSync(`${import.meta.dirname}/ETIMEDOUT 503.txt`)],
  ["a missing program", "DEPENDENCY-", () => run(`${import.meta.dirname}/absent`)],
  ["a missing module", "DEPENDENCY-", () => createRequire(import.meta.url)("./rate-limit") as unknown],
  ["a bad URL", "VALIDATION-", () => new URL("timeout")],
  ["bad gzip", "VALIDATION-", () => gunzipSync("plain text")],
  ["an assertion", "BUG-", () => assert.equal("timed out", "ECONNRESET")],
  ["a call of nothing", "BUG-", () => callOn({})],
];

function callOn(client: object): void {
  (client as { timeout(): void }).timeout();
}

test.each(PRINTABLE)("%s is %s, as an error and as Node prints it", async (_, expected, provoke) => {
  const thrown = await thrownBy(provoke);
  expect(verdict(thrown)).toBe(expected);
  expect(verdict(inspect(thrown)), inspect(thrown)).toBe(expected);
});

test.each<[string, string, () => unknown]>([
  ["an abort by a timeout", "TIMEOUT+", () => sleep(9000, 0, { signal: AbortSignal.timeout(1) })],
  ["an abort with a reason", "CANCELLED-", () => sleep(9000, 0, { signal: AbortSignal.abort("connection lost") })],
  ["alternatives of which one may pass", "NETWORK+", () => Promise.any([fetch("nowhere"), refused()])],
  ["a slow child", "TIMEOUT+", () => run(process.execPath, ["-e", "setTimeout(() => {}, 9000)"], { timeout: 5 })],
  ["a child's crash", "BUG-", () => execFileSync(process.execPath, ["-e", "null.timeout"], { stdio: "pipe" })],
])("%s is %s", async (_, expected, provoke) => {
  expect(verdict(await thrownBy(provoke))).toBe(expected);
});

test("a Response is judged by its status and headers, and its body is left unread", async () => {
  const response = await fetch(`${base}/503`);
  expect(ErrorClassifier.classify(response)).toEqual({
    type: "UNAVAILABLE",
    retryable: true,
    retryAfterMs: 3000,
    rule: "http:503",
  });
  expect(await response.text()).toBe("<html>");
  expect(verdict(await fetch(`${base}/200`))).toBe("UNKNOWN-");
});
