import { Records, relativeName, type Project } from "@dbg/runner";
import { isProfile } from "./command/saved.js";
import type { Measurement, Profile } from "./command/types.js";
import { baselineOf, driftOf, savedTimings, type Drift, type Timing, type Timings } from "./monitor/timings.js";

const RUNS_SHOWN = 10;

export interface PerformanceReport {
  programs: {
    name: string;
    runs: number;
    lastRunAt: string;
    /** Of the last run. */
    eventLoopDelay: Timing | null;
    operations: {
      name: string;
      /** From the last run that had it. */
      latest: Timing;
      /** Beside the baseline that it gave, or else the runs before it. Null if there is neither. */
      drift: Drift | null;
      /** The oldest first. */
      history: ({ startedAt: string } & Timing)[];
    }[];
  }[];
  /** The runs of `dbg profile`, the oldest first. */
  commands: (Measurement & Pick<Profile, "command" | "createdAt" | "exitCode"> & { file: string })[];
  unreadable: string[];
}

/** What the monitors of a project's programs have saved, across runs, and the commands that were profiled. */
export function performanceReport(project: Project, { name }: { name?: string | undefined } = {}): PerformanceReport {
  const { runs, unreadable } = savedTimings(project, name);
  const none = { records: [], unreadable: [] };
  const profiles = name === undefined ? Records.read<Profile>(project, { kind: "profiles" }, isProfile) : none;
  const commands = profiles.records.map(({ path, value }) => {
    const { command, createdAt, exitCode, wallMs, cpuMs, peakRssBytes, peakTreeRssBytes } = value;
    const file = relativeName(project.root, path);
    return { command, createdAt, exitCode, wallMs, cpuMs, peakRssBytes, peakTreeRssBytes, file };
  });
  return {
    programs: [...new Set(runs.map((run) => run.name))].map((own) => programOf(own, runs)),
    commands,
    unreadable: [...unreadable, ...profiles.unreadable].map((file) => relativeName(project.root, file)),
  };
}

function programOf(name: string, ofAll: readonly Timings[]): PerformanceReport["programs"][number] {
  const runs = ofAll.filter((run) => run.name === name);
  const names = [...new Set(runs.flatMap(({ operations }) => Object.keys(operations)))];
  const operations = names.flatMap((operation) => {
    const having = runs.filter((run) => Object.hasOwn(run.operations, operation));
    const history = having.flatMap(({ startedAt, operations: all }) =>
      all[operation] ? { startedAt, ...all[operation] } : [],
    );
    const newest = having.at(-1);
    const latest = newest?.operations[operation];
    if (!newest || !latest) return [];
    const baselineMs = baselineOf(operation, newest, having.slice(0, -1));
    return {
      name: operation,
      latest,
      drift: baselineMs ? driftOf(operation, latest, baselineMs) : null,
      history: history.slice(-RUNS_SHOWN),
    };
  });
  const last = runs.at(-1);
  return {
    name,
    runs: runs.length,
    lastRunAt: last?.startedAt ?? "",
    eventLoopDelay: last?.eventLoopDelay ?? null,
    operations,
  };
}
