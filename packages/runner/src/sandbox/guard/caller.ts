/** Tells code that dbg changed from the scripts, the runner and the tests around it. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { log, rule, rules } from "./policy.js";
import { PARENT_VARIABLE, REFUSED, type EffectKind } from "./protocol.js";

const { statSync } = fs;
const copy = `${process.env.DBG_COPY}/`;
const tests = new RegExp(rule("tests") ?? "$^", "i");
let holdsChanged = process.env[PARENT_VARIABLE] === "changed";

/** Whether the call under way may be the doing of changed code. A library's callback has no frame to tell by. */
export function isChangedCode(): boolean {
  const callers = callingFiles();
  if (callers.length > 0 && callers.every(isTest)) return false;
  return (holdsChanged ||= loadedFiles().some(isChanged));
}

/** Whether the project's source is among the callers, which is cheap to ask. */
export const isCalledBySource = (): boolean => !callingFiles().every(isTest);

/** The error for an effect that is not allowed. If the effect is new, and changed code's, the run fails for it too. */
export function refusal(kind: EffectKind, target: string, code: string): Error {
  if (!rules(kind).includes(target) && isChangedCode()) log(REFUSED, `${kind} ${target}`);
  return Object.assign(new Error(`${code}: dbg keeps this run to its sandbox (${kind} ${target})`), { code });
}

const isTest = (file: string): boolean => tests.test(file.slice(copy.length));

const isChanged = (file: string): boolean =>
  !isTest(file) && (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Number(rule("since"));

function ownFile(location: string | null | undefined): string[] {
  const file = location?.startsWith("file:///") ? fileURLToPath(location) : location?.replace(/\?.*/, "");
  return file?.startsWith(copy) && !file.includes("/node_modules/", copy.length - 1) ? [file] : [];
}

function callingFiles(): string[] {
  const prepare: unknown = Reflect.get(Error, "prepareStackTrace");
  const limit = Error.stackTraceLimit;
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites, stackTraceLimit: 100 });
  const sites: unknown = new Error().stack;
  Object.assign(Error, { prepareStackTrace: prepare, stackTraceLimit: limit });
  return Array.isArray(sites) ? (sites as NodeJS.CallSite[]).flatMap((site) => ownFile(site.getFileName())) : [];
}

/** Only the debugger knows the scripts of every loader. Some processes have none, such as that of `node --test`. */
function loadedFiles(): string[] {
  const require = createRequire(import.meta.url);
  const files = Object.keys(require.cache).flatMap(ownFile);
  try {
    const session = new (require("node:inspector") as typeof import("node:inspector")).Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => files.push(...ownFile(params.url)));
    session.post("Debugger.enable");
    session.disconnect();
    return files;
  } catch {
    return [...files, ...callingFiles()];
  }
}
