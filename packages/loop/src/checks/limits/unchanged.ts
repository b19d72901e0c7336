import fs from "node:fs";
import path from "node:path";
import type { Check, Symptom } from "@dbg/proposal";
import type { Sandbox, SandboxResult, SandboxRunOptions } from "@dbg/runner";
import type { Changes, Run } from "../../run.js";
import { OncePerRun } from "../once.js";
import { judgeLimits, timeText } from "./limits.js";

/** What the runs of one job have shown so far. */
interface Known {
  /** Whether the command passed when it was first run. If it did not, the limits are only asked of a patch. */
  passedAtFirst?: boolean;
  /** What the unchanged command printed, in each run that was measured. */
  outputs: Set<string>;
  /** Set once it has been measured far over a limit, with the time that it took when watched. */
  farOver?: { symptom: Symptom; watchedMs: number };
}

/** A watched run that takes at least this share of the first one's time has done the same work. */
const SAME_WORK = 0.6;

const knowledge = new OncePerRun<Known>();
const knownOf = (run: Run): Known => knowledge.get(run, () => ({ outputs: new Set() }));

/**
 * Watches a run of the user's command, and makes it a failure if the command passes but is over a limit. The watched
 * run never decides that, since its probes cost time and memory.
 */
export async function withinLimits<Seen extends SandboxResult & { passed: boolean; symptom: Symptom }>(
  watch: () => Promise<Seen>,
  sandbox: Sandbox,
  options: SandboxRunOptions,
  run: Run,
): Promise<Seen> {
  const known = knownOf(run);
  if (known.passedAtFirst === false) return watch();
  const build = changesIn(sandbox, run);
  const seen = await watch();
  known.passedAtFirst ??= seen.passed;
  const { maxDurationMs = Infinity, maxMemoryBytes } = run.options;
  if (!seen.passed || (seen.durationMs <= maxDurationMs && maxMemoryBytes === undefined)) return seen;

  const { farOver } = known;
  if (farOver && build.size === 0 && seen.durationMs > SAME_WORK * farOver.watchedMs) {
    known.outputs.add(steady(seen.output));
    return { ...seen, passed: false, symptom: farOver.symptom };
  }
  // Runs side by side would slow each other.
  if (seen.durationMs > maxDurationMs) run.jobs = 1;
  const judged = await judgeLimits(build, options, run);
  if (!judged)
    run.notes.add(
      `The command passed in ${timeText(seen.durationMs)} while it was watched, but no run without dbg's probes passed within the budget, so its limits were not checked.`,
    );
  if (judged && build.size === 0) for (const { output } of [seen, judged]) known.outputs.add(steady(output));
  if (judged?.symptom && judged.isClear && build.size === 0)
    known.farOver = { symptom: judged.symptom, watchedMs: seen.durationMs };
  return judged?.symptom ? { ...seen, passed: false, symptom: judged.symptom } : seen;
}

/** Where no test speaks for a command, what it prints is all that shows that it still does its work. */
export function sameOutput(output: string, run: Run): Check[] {
  const [before, ...others] = knownOf(run).outputs;
  if (before === undefined || before === "" || others.length > 0) return [];
  const [were, are] = [before.split("\n"), steady(output).split("\n")];
  const line = (were.length > are.length ? were : are).findIndex((_, index) => were[index] !== are[index]);
  const shown = (text?: string): string => (text === undefined ? "nothing" : JSON.stringify(text));
  const detail =
    line < 0 ? "it prints the same as before" : `it prints ${shown(are[line])} where it printed ${shown(were[line])}`;
  return [{ name: "same_output", passed: line < 0, detail }];
}

/** Without the times and sizes that a command tells of itself, and the paths that differ from copy to copy. */
const steady = (output: string): string =>
  output
    .replace(/\d[\d.,]* ?([mµn]?s|sec(ond)?s?|[kMG]i?B)\b/g, "0$1")
    .replace(/(?<![\w.])\/\S*\//g, "/")
    .trim();

function changesIn({ root }: Sandbox, { snapshot }: Run): Changes {
  const changes = new Map<string, Buffer | null>();
  for (const file of snapshot.files) {
    const [own, copy] = [snapshot.read(file), path.join(root, file)];
    const bytes = fs.existsSync(copy) ? fs.readFileSync(copy) : null;
    if (own && !bytes?.equals(own)) changes.set(file, bytes);
  }
  return changes;
}
