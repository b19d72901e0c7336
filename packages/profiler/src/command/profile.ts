import fs from "node:fs";
import path from "node:path";
import { DbgError, redactText } from "@dbg/core";
import { Records, secretsIn, withSupervisor } from "@dbg/runner";
import type { Command, Env, ForegroundOptions, Project } from "@dbg/runner";
import { CallTree } from "../samples/call-tree.js";
import { hotspotsOf } from "../samples/hotspots.js";
import { readSamples, withSamplers } from "../samples/sample-run.js";
import { median } from "../statistics.js";
import { measure } from "./measure.js";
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
