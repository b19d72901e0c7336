import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net, { type AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { DbgError, ErrorClassifier, type Classification } from "@dbg/core";
import { AutoHealer } from "./heal/auto-healer.js";
import type { Healing } from "./heal/types.js";
import type { SiteOptions } from "./site.js";

/** Each really fails, and touches nothing but a server on loopback or a temporary file of its own. */
const FAULTS: Record<string, () => unknown> = {
  async network() {
    const port = await withSilentServer((own) => own);
    await once(net.connect(port, "127.0.0.1"), "connect");
  },
  timeout: () => withSilentServer((port) => fetch(`http://127.0.0.1:${port}/`, { signal: AbortSignal.timeout(100) })),
  validation: () => new URL("not a url"),
  permission() {
    // Even root may not run a file that nobody may.
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-simulate-"));
    try {
      fs.writeFileSync(path.join(folder, "forbidden"), "", { mode: 0o600 });
      execFileSync(path.join(folder, "forbidden"), { stdio: "ignore" });
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  },
};

const SIMULATED: readonly string[] = Object.keys(FAULTS);

export interface Simulation
  extends Pick<Classification, "type" | "retryable" | "rule">, Pick<Healing, "strategy" | "actions"> {
  kind: string;
  error: { name: string; code: string | null; message: string };
}

/** Brings about an error of one kind, and says how it is classified and what a heal would do about it. */
export async function simulate(kind: string, options: SiteOptions = {}): Promise<Simulation> {
  const fault = SIMULATED.includes(kind) ? FAULTS[kind] : undefined;
  if (!fault)
    throw new DbgError("unknown_kind", `There is no kind of error ${JSON.stringify(kind)}.`, {
      hint: `Name one of ${SIMULATED.join(", ")}.`,
    });
  try {
    await fault();
  } catch (error) {
    const { name, code, message } = error as NodeJS.ErrnoException;
    const { type, retryable, rule } = ErrorClassifier.classify(error);
    // Advice is about the project, which has no part in this error.
    const actions = (await new AutoHealer(options).plan(error)).actions.filter(({ status }) => status !== "advised");
    const strategy = actions[0]?.strategy ?? "none";
    const described = { name, code: typeof code === "string" ? code : null, message };
    return { kind, error: described, type, retryable, rule, strategy, actions };
  }
  throw new DbgError("not_simulated", `The ${kind} error did not occur.`, { hint: "Run it again." });
}

async function withSilentServer<T>(use: (port: number) => T | Promise<T>): Promise<T> {
  const sockets: net.Socket[] = [];
  const server = net.createServer((socket) => sockets.push(socket.on("error", () => {}))).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await use((server.address() as AddressInfo).port);
  } finally {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), "close");
  }
}
