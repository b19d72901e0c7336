import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

/** The last version that runs on Node 20. */
const VERDACCIO = "verdaccio@6.8.0";

/**
 * Starts a registry on loopback that takes `@dbg/*` from anyone, and knows of no other package or registry.
 * @param {string} folder For its settings and its packages.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startRegistry(folder) {
  const url = `http://127.0.0.1:${await freePort()}/`;
  const config = join(folder, "config.yaml");
  const settings = {
    storage: "./storage",
    listen: url,
    uplinks: {},
    packages: { "@dbg/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "warn" },
  };
  mkdirSync(folder);
  writeFileSync(config, JSON.stringify(settings));

  // In a process group of its own, since npx hands no signal on.
  const args = ["--yes", "--prefer-offline", VERDACCIO, "--config", config];
  const server = spawn("npx", args, { cwd: folder, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  const end = () => void (server.pid && server.exitCode === null && !server.signalCode && process.kill(-server.pid));
  process.once("exit", end);

  let said = "";
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (chunk) => (said += chunk).includes(url) && resolve(undefined));
    closed.then(() => reject(new Error(`${VERDACCIO} did not start. ${said}`)), reject);
  });
  return {
    url,
    async stop() {
      end();
      await closed;
    },
  };
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
