// Loaded first by every Node process of a run. It records connections beyond loopback and, unless the network is
// open, refuses them. tls, http, http2 and fetch all connect through `net.Socket`.
import dgram from "node:dgram";
import fs from "node:fs";
import net from "node:net";
import { formatAddress, isLoopback } from "./address.js";

type Method<Self> = (this: Self, ...args: unknown[]) => unknown;

// Taken now, before a test can mock them.
const { openSync, writeSync, closeSync } = fs;
const later = setImmediate;
const { DBG_NETWORK: mode, DBG_CONNECTIONS: log } = process.env;
const recorded = new Set<string>();

if (mode) {
  guardStreams();
  guardDatagrams();
}

function guardStreams(): void {
  const prototype = net.Socket.prototype as unknown as { connect: Method<net.Socket> };
  const { connect } = prototype;
  prototype.connect = function (...args) {
    // `net.connect` passes its arguments on as one array.
    const [first, second] = Array.isArray(args[0]) ? (args[0] as unknown[]) : args;
    const isPath = typeof first === "string" && !(Number(first) >= 0);
    const options: { path?: unknown; host?: unknown; port?: unknown } =
      typeof first === "object" && first !== null ? first : { path: isPath, port: first, host: second };
    const refusal = options.path ? null : judge(options.host, options.port);
    if (!refusal) return connect.apply(this, args);
    // While it is connecting, writes wait instead of failing with an error of their own.
    Object.assign(this, { connecting: true });
    later(() => this.destroy(refusal));
    return this;
  };
}

function guardDatagrams(): void {
  const prototype = dgram.Socket.prototype as unknown as Record<"connect" | "send", Method<dgram.Socket>>;
  for (const name of ["connect", "send"] as const) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      // In every signature the host is the string that follows the port.
      const at = args.findLastIndex((arg, index) => index >= (name === "send" ? 2 : 1) && typeof arg === "string");
      const isPort = name === "send" && at === 3 && typeof args[2] === "number" && typeof args[1] === "number";
      const refusal = at < 0 || isPort ? null : judge(args[at], args[at - 1]);
      if (!refusal) return original.apply(this, args);
      const callback = args.at(-1);
      later(() => (typeof callback === "function" ? callback(refusal) : this.emit("error", refusal)));
      return undefined;
    };
  }
}

/** The error to fail with, or null to let the connection through. */
function judge(host: unknown, port: unknown): Error | null {
  if (typeof host !== "string" || isLoopback(host)) return null;
  const address = formatAddress(host, port);
  record(address);
  if (mode === "open") return null;
  const message = `connect ENETUNREACH ${address} (dbg refuses connections beyond loopback in this run)`;
  return Object.assign(new Error(message), { code: "ENETUNREACH", syscall: "connect", address: host, port });
}

function record(address: string): void {
  if (!log || recorded.has(address)) return;
  recorded.add(address);
  try {
    const file = openSync(log, "a");
    writeSync(file, `${address}\n`);
    closeSync(file);
  } catch {
    // The refusal matters more than the record of it.
  }
}
