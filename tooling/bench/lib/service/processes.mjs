// Servers and workers for the service's benchmark, and requests to them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));

const agent = new http.Agent({ keepAlive: true });

/**
 * Resolves once the program says that it is ready.
 * @param {readonly string[]} command
 * @param {string} cwd
 * @returns {Promise<{ url: string, stop(): Promise<unknown> }>}
 */
export function start([program = "", ...args], cwd) {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(child, "exit");
  running.add(child);
  return new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (chunk) => {
      const [ready, url = ""] = / is (?:serving (\S+)|waiting.*)\n/.exec((said += chunk)) ?? [];
      if (ready) resolve({ url, stop: () => (child.kill(), exit) });
    });
    exit.then(() => reject(new Error(said)), reject);
  });
}

/**
 * @param {string} url
 * @param {Buffer | object} [body]
 */
export async function request(url, body) {
  const isLines = Buffer.isBuffer(body);
  const headers = { "content-type": isLines ? "application/x-ndjson" : "application/json" };
  const sent = http.request(url, { agent, method: body ? "POST" : "GET", headers });
  const [response] = await once(sent.end(isLines ? body : JSON.stringify(body)), "response");
  const answer = await json(response);
  if (response.statusCode >= 300) throw new Error(`${url}: ${JSON.stringify(answer)}`);
  return answer;
}
