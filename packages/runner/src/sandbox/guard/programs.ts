/** Notes the programs that a run starts. In a confined run, changed code starts no new one, and signals no stranger. */
import fs from "node:fs";
import path from "node:path";
import { isCalledBySource, isChangedCode, refusal } from "./caller.js";
import { inSandbox, onSpawn, type Variables } from "./environment.js";
import { intercept } from "./intercept.js";
import { isConfined, log, rule, rules } from "./policy.js";
import { GUARD_VARIABLE, PARENT_VARIABLE } from "./protocol.js";

const SHELL = /^(ba|da|z|k)?sh$/;
/** The guard goes with them. */
const GUARDED = /^(node|python[\d.]*)$/;

const { readFileSync } = fs;
const runMark = `${GUARD_VARIABLE}=${process.env[GUARD_VARIABLE]}\0`;
const family = new Set([0, process.pid]);

export function guardPrograms(): void {
  onSpawn(admitted, (pid) => family.add(pid));
  if (!isConfined) return;
  intercept(process, "kill", (args, call) => {
    if (args[1] === 0 || isOfThisRun(Number(args[0]))) return call(args);
    throw refusal("signal", String(args[0]), "EPERM");
  });
}

/** The child's environment. Throws if it may not start. */
function admitted(words: readonly string[], env: Variables | undefined): Variables {
  const line = lineOf(words);
  const isNew = isConfined && !isKnown(line);
  const isChanged = isConfined && (isNew || isCalledBySource()) && isChangedCode();
  if (isNew && isChanged) throw refusal("start", line, "EPERM");
  log("start", line);
  const complete = inSandbox(env);
  if (`${GUARD_VARIABLE}=${complete[GUARD_VARIABLE]}\0` === runMark)
    complete[PARENT_VARIABLE] = isChanged ? "changed" : "1";
  return complete;
}

/** A command as a shell's line, less what differs from run to run: the sandbox, temporary names and numbers. */
function lineOf([program = "", ...args]: readonly string[]): string {
  const name = path.basename(program);
  const isScript = SHELL.test(name) && /^-\w*c$/.test(args[0] ?? "");
  const line = isScript ? (args[1] ?? "") : [name, ...args].join(" ").replace(/[;&|`(\n]/g, " ");
  const folder = rule("writable") ?? "";
  return line
    .replaceAll("\n", ";")
    .replaceAll(folder, "<sandbox>/")
    .replace(/<sandbox>\/tmp\/[^\s/]+/g, "<tmp>")
    .replace(/\d{3,}/g, "0");
}

const programsIn = (line: string): string[] =>
  line
    .split(/\$\(|(?<!>)[;&|`]/)
    .flatMap((part) => /^[\s("']*(?:\w+=\S*\s+)*(?:[^\s"']*\/)?([^\s"']+)/.exec(part)?.[1] ?? []);

function isKnown(line: string): boolean {
  if (rules("start").includes(line)) return true;
  const known = new Set(rules("start").flatMap(programsIn));
  const isHeld = (name: string): boolean => rule("strict") === undefined || (GUARDED.test(name) && !line.includes(">"));
  return programsIn(line).every((name) => known.has(name) && isHeld(name));
}

/** A negative number is the group that that process leads, but -1 is every process. */
function isOfThisRun(pid: number): boolean {
  if (pid === -1) return false;
  try {
    return family.has(Math.abs(pid)) || readFileSync(`/proc/${Math.abs(pid)}/environ`, "utf8").includes(runMark);
  } catch (error) {
    // One that has ended cannot be harmed.
    return process.platform === "linux" && /^(ENOENT|ESRCH)$/.test((error as NodeJS.ErrnoException).code ?? "");
  }
}
