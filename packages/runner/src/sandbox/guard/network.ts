/** Notes and refuses connections. tls, http, http2 and fetch all connect through `net.Socket`. */
import dgram from "node:dgram";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { formatAddress, isLoopback } from "./address.js";
import { refusal } from "./caller.js";
import { isOwnPath, resolved } from "./files.js";
import { intercept } from "./intercept.js";
import { isConfined, log, loggedSoFar, rule, rules } from "./policy.js";

// Taken now, before a test can mock them.
const { existsSync } = fs;
const later = setImmediate;
const ownServers = new Set<string>();

export function guardNetwork(): void {
  guardStreams();
  guardDatagrams();
  // Unlike `listen`, this returns with the port bound.
  intercept(net.Server.prototype, "_listen2", (args, call, server) => {
    const result = call(args);
    const address = (server as net.Server).address();
    if (address) log("listen", typeof address === "string" ? socketName(address) : String(address.port));
    return result;
  });
}

function guardStreams(): void {
  intercept(net.Socket.prototype, "connect", (args, call, socket) => {
    // `net.connect` passes its arguments on as one array.
    const [first, second] = Array.isArray(args[0]) ? (args[0] as unknown[]) : args;
    const isPath = typeof first === "string" && !(Number(first) >= 0);
    const options: { path?: unknown; host?: unknown; port?: unknown } =
      typeof first === "object" && first !== null ? first : { path: isPath && first, port: first, host: second };
    const error =
      options.path && typeof options.path === "string" ? judgeSocket(options.path) : judge(options.host, options.port);
    if (!error) return call(args);
    // While it is connecting, writes wait instead of failing with an error of their own.
    const refused = Object.assign(socket as net.Socket, { connecting: true });
    later(() => refused.destroy(error));
    return refused;
  });
}

function guardDatagrams(): void {
  for (const name of ["connect", "send"]) {
    intercept(dgram.Socket.prototype, name, (args, call, socket) => {
      // `send` has a message before the port, and may have an offset and a length too.
      const at = name === "connect" ? 0 : typeof args[2] === "number" ? 3 : 1;
      const error = /^(number|string)$/.test(typeof args[at]) ? judge(args[at + 1], args[at]) : null;
      if (!error) return call(args);
      const callback = args.at(-1);
      later(() => (typeof callback === "function" ? callback(error) : (socket as dgram.Socket).emit("error", error)));
      return undefined;
    });
  }
}

/** The error to fail with, or null to let the connection through. */
function judge(host: unknown, port: unknown): Error | null {
  if (typeof host !== "string" || isLoopback(host)) {
    const number = String(Number(port));
    const isTaken = rules("busy").some((busy) => busy === number || busy === "*");
    return isTaken ? judgeService(number, `localhost:${number}`) : null;
  }
  const address = formatAddress(host, port);
  log("connect", address);
  if (rule("network") === "open") return null;
  const error = isConfined ? refusal("connect", address, "ENETUNREACH") : new Error();
  const message = `connect ENETUNREACH ${address} (dbg refuses connections beyond loopback in this run)`;
  return Object.assign(error, { message, code: "ENETUNREACH", syscall: "connect", address: host, port });
}

function judgeSocket(given: string): Error | null {
  const name = socketName(given);
  return name.startsWith("@") || (!isOwnPath(name) && existsSync(name)) ? judgeService(name, name) : null;
}

function judgeService(name: string, shown: string): Error | null {
  if (!ownServers.has(name)) for (const own of loggedSoFar("listen")) ownServers.add(own);
  if (ownServers.has(name)) return null;
  log("service", shown);
  return rule("network") === "own" ? refusal("service", shown, "ECONNREFUSED") : null;
}

const socketName = (given: string): string =>
  given.startsWith("\0") ? `@${given.slice(1)}` : resolved(path.resolve(given));
