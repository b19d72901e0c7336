import { manifestsOf } from "../../ecosystems/node.js";
import { listenerOn, type Listener } from "../../ecosystems/ports.js";
import type { Site } from "../../site.js";
import { fail, ok, type Result } from "../check.js";
import { examplesOf, settingsOf } from "./variables.js";

/** `DB_PORT` and its like name a server that should be listening. */
const OWN_PORT = /^(?:(?:APP|HTTP|HTTPS|SERVER|WEB|DEV|LISTEN|VITE)_)?PORT$/;
const PORT_IN_SCRIPT = /(?:--port[ =]|(?<!\w)PORT=|\b(?:next|vite|serve|http-server|nuxt)\b[^&|;\n]* -[pl] )(\d+)/g;

const isPort = (number: number): boolean => Number.isInteger(number) && number > 0 && number < 2 ** 16;

/** The ports that the project listens on, by its settings and scripts, and those that the caller names. */
export async function ports(site: Site, named: readonly number[]): Promise<Result[]> {
  const settings = Object.entries({ ...examplesOf(site), ...settingsOf(site) }).flatMap(([name, value]) =>
    OWN_PORT.test(name) ? Number(value) : [],
  );
  const scripts = manifestsOf(site).flatMap(({ manifest }) => Object.values(manifest.scripts ?? {}));
  const scripted = Array.from(scripts.join("\n").matchAll(PORT_IN_SCRIPT), ([, port]) => Number(port));
  const wanted = new Set([...named, ...settings, ...scripted].filter(isPort));
  const taken: Result[] = [];
  for (const port of wanted) {
    const listener = await listenerOn(port, site);
    if (listener) taken.push(portInUse(port, listener));
  }
  return taken.length > 0 || wanted.size === 0 ? taken : [ok("The project's ports are free.")];
}

function portInUse(port: number, { pid, program }: Listener): Result {
  if (pid === null)
    return fail(`Port ${port} is in use by another user's process.`, `sudo lsof -nP -iTCP:${port} -sTCP:LISTEN`);
  return fail(
    `Port ${port} is in use by ${program} (pid ${pid}). End it only if it should not be running.`,
    `kill ${pid}`,
  );
}
