import fs from "node:fs";
import path from "node:path";
import { DbgError, redactText } from "@dbg/core";
import { measureRun, Records, secretsIn, withSupervisor } from "@dbg/runner";
import type { Command, Env, ForegroundOptions, Project, Supervisor } from "@dbg/runner";
import { CallTree } from "../samples/call-tree.js";
import { hotspotsOf } from "../samples/hotspots.js";
import { readSamples, withSamplers } from "../samples/sample-run.js";
import { median } from "../statistics.js";
import { checkOutput, saveProfile, type Saved } from "./saved.js";
import type { Measurement, Profile } from "./types.js";

export interface ProfileOptions {
  project: Project;
  command: Command;
  /** How often to run it; 1 by default. It stops early when a run ends otherwise than the first. */
  runs?: number | undefined;
  /** False measures only time and memory, with nothing loaded into the command's processes. */
  hotspots?: boolean | undefined;
  /** One more file to write: a flame graph if it ends in `.html`, a `.cpuprofile`, or else JSON. */
  saveAs?: string | undefined;
  /** False keeps nothing in the state folder. */
  keep?: boolean | undefined;
  env?: Env | undefined;
  /** Where the command's own output goes. By default it is dropped. */
  output?: ForegroundOptions["output"] | undefined;
  /** Interrupts the command as Ctrl-C does. What was recorded until then is still returned. */
  signal?: AbortSignal | undefined;
}

export type ProfileResult = Profile & Saved;

/** Runs a command in place, and says where its time and memory go. Profile one command at a time. */
export async function profile(options: ProfileOptions): Promise<ProfileResult> {
  const { project, command, runs: wanted = 1, hotspots: sampled = true, env = process.env, signal } = options;
  if (!Number.isInteger(wanted) || wanted < 1) {
    throw new DbgError("invalid_option", `runs cannot be ${wanted}.`, { hint: "Give a whole number, 1 or more." });
  }
  const cwd = path.resolve(project.root, project.cwd);
  const saveAs = options.saveAs === undefined ? undefined : checkOutput(options.saveAs, cwd);
  const tree = new CallTree();
  const runs: (Measurement & { exitCode: number })[] = [];

  await withSupervisor(project.root, async (supervisor) => {
    do {
      const folder = fs.mkdtempSync(path.join(supervisor.folder, "samples-"));
      const how = {
        cwd,
        signal,
        output: options.output ?? (() => {}),
        ...(sampled ? withSamplers(env, folder) : { env }),
      };
      const run = await measure(command, supervisor, how);
      const peakRssBytes = Math.max(run.peakRssBytes, await readSamples(folder, tree, { root: project.root, cwd }));
      runs.push({ ...run, peakRssBytes, peakTreeRssBytes: Math.max(run.peakTreeRssBytes, peakRssBytes) });
    } while (runs.length < wanted && !signal?.aborted && runs.at(-1)?.exitCode === runs[0]?.exitCode);
  });

  const secrets = secretsIn([project.root], env);
  const middle = (key: keyof Measurement): number => Math.round(median(runs.map((run) => run[key])));
  const result: Profile = {
    schemaVersion: 1,
    id: Records.newId(),
    createdAt: new Date().toISOString(),
    command: command.map((word) => redactText(word, secrets)),
    exitCode: runs.at(-1)?.exitCode ?? 0,
    wallMs: middle("wallMs"),
    cpuMs: middle("cpuMs"),
    peakRssBytes: middle("peakRssBytes"),
    peakTreeRssBytes: middle("peakTreeRssBytes"),
    sampled,
    runs: runs.map(({ exitCode, ...run }) => run),
    hotspots: hotspotsOf(tree, runs.length),
  };
  return { ...result, ...saveProfile(result, tree, { project, saveAs, keep: options.keep ?? true }) };
}

const TICK_MS = 10;

/** Runs a command once. Polling and the kernel's totals each miss something, so each figure is the higher of the two. */
async function measure(
  command: Command,
  supervisor: Supervisor,
  options: Parameters<Supervisor["runInForeground"]>[1],
): Promise<Measurement & { exitCode: number }> {
  const waitedBefore = waitedCpuMs();
  const { result, timed, polled } = await measureRun(supervisor.folder, (how) =>
    supervisor.runInForeground(command, { ...options, ...how }),
  );
  const peakRssBytes = Math.max(polled.peakBytes, timed?.peakBytes ?? 0);
  return {
    exitCode: result.exitCode,
    wallMs: Math.round(result.durationMs),
    cpuMs: Math.round(Math.max(polled.cpuMs, timed?.cpuMs ?? waitedCpuMs() - waitedBefore)),
    peakRssBytes,
    peakTreeRssBytes: Math.max(polled.treeBytes, peakRssBytes),
  };
}

/** Of all children of this process that have ended, and theirs. */
function waitedCpuMs(): number {
  if (process.platform !== "linux") return 0;
  const stat = fs.readFileSync("/proc/self/stat", "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return TICK_MS * (Number(fields[13]) + Number(fields[14]));
}
