import fs from "node:fs";
import path from "node:path";
import type { CallTree } from "@dbg/profiler";
import type { Codebase, SourceFile } from "@dbg/repair";
import { orderBy, uniqBy } from "es-toolkit";
import type { Failure } from "../failure/failure.js";
import { keyOf, locationOf } from "../session/code.js";
import type { Job } from "../session/job.js";
import { UNCHANGED } from "../session/types.js";
import { timeText } from "../wording.js";
import type { Evidence } from "./localise.js";

/** A line or a function with less than this share of the hottest one's time is noise. */
const LEAST_SHARE = 0.03;

/** Beside its hot lines, the rest of a hot function is this much as suspect: the cure often lies there. */
const REST_OF_FUNCTION = 0.4;
const MOST_LINES_OF_FUNCTION = 30;

/** A command that computes for less than this share of its time waits for the rest. */
const BUSY_SHARE = 0.4;
const WAITS = /\b(sleep|delay|setTimeout|setInterval|Atomics\.wait)\s*\(/;

interface Hotspot {
  source: SourceFile;
  line: number;
  /** What the line is ranked by. */
  ms: number;
  reason: string;
}

/** The lines where a command that is over a limit spends its time. None has nodes: no small edit is tried there. */
export async function byProfile(known: Evidence, job: Job): Promise<Evidence> {
  job.emit({ type: "stage", stage: "locate", message: "Profiling the command" });
  const { codebase, failure } = known;
  const { tree, wallMs } = await sample(failure, job);
  const hotspots = hotspotsIn(tree, codebase);
  const ownMs = hotspots.reduce((most, { ms }) => Math.max(most, ms), 0);
  const mayWait = failure.baseline.symptom.type === "TooSlow" && tree.totalMs < BUSY_SHARE * wallMs;
  // A busy machine makes a command wait too, so a wait never hides a line that has much of the CPU time.
  if (mayWait)
    hotspots.push(...waitsIn(codebase, Math.max(1, ownMs > tree.totalMs / 2 ? ownMs / 2 : tree.totalMs), tree.totalMs));

  const ranked = orderBy(hotspots, ["ms"], ["desc"]);
  const lines = uniqBy(ranked, (hotspot) => keyOf(locationOf(hotspot))).flatMap(({ source, line, ms, reason }) => {
    const share = ms / (ranked[0]?.ms ?? ms);
    return share >= LEAST_SHARE ? { source, line, nodes: [], score: 0.95 * Math.sqrt(share), reasons: [reason] } : [];
  });
  if (lines.length === 0) job.notes.push({ code: "no_hot_source" });
  else if (failure.baseline.symptom.type === "TooLarge") job.notes.push({ code: "memory_by_time" });
  return { ...known, suspects: lines, isOverLimit: true };
}

/** The profiler's agents go into a run in the sandbox, so that it is confined like every other. */
async function sample({ policy }: Failure, job: Job): Promise<{ tree: CallTree; wallMs: number }> {
  const { sampleRun } = await import("@dbg/profiler");
  const { root, cwd } = job.snapshot.project;
  return job.session.withSandbox(UNCHANGED, policy, async (sandbox, options) => {
    const folder = fs.mkdtempSync(path.join(sandbox.scratch, "samples-"));
    const inherited = ["NODE_OPTIONS", "PYTHONPATH"].map(
      (name) => [name, process.env[name]?.replaceAll(root, sandbox.root)] as const,
    );
    const place = { root: sandbox.root, cwd: path.join(sandbox.root, cwd), folder, env: Object.fromEntries(inherited) };
    const { result, tree } = await sampleRun(place, (env) => sandbox.run(job.command, { ...options, env }));
    return { tree, wallMs: result.durationMs };
  });
}

/** Time in a library or a built-in counts for the project's function that called it. */
function hotspotsIn(tree: CallTree, codebase: Codebase): Hotspot[] {
  const own = new Map(codebase.sources.map((source) => [source.path, source]));
  const functions = new Map<string, { source: SourceFile; name: string; line: number; ms: number }>();
  const lines = new Map<string, { source: SourceFile; name: string; line: number; ms: number }>();
  const add = (to: typeof lines, source: SourceFile, name: string, line: number, ms: number): void => {
    const key = `${source.path}:${line}${to === functions ? name : ""}`;
    to.set(key, { source, name, line, ms: ms + (to.get(key)?.ms ?? 0) });
  };
  const visit = (node: CallTree, caller?: CallTree["frame"]): void => {
    const isOwn = own.has(node.frame.file ?? "");
    const frame = isOwn ? node.frame : caller;
    const source = own.get(frame?.file ?? "");
    if (frame && source) {
      add(functions, source, frame.function, frame.line ?? 1, node.selfMs);
      if (isOwn) for (const [line, ms] of node.lines) add(lines, source, frame.function, line, ms);
    }
    for (const child of node.children) visit(child, frame);
  };
  visit(tree);

  const spent = (ms: number): string => `${timeText(ms)} of CPU time (${Math.round((100 * ms) / tree.totalMs)}%)`;
  const called = (name: string): string => (/^[(<]/.test(name) ? "the code around it" : `${name}()`);
  return [
    ...[...lines.values()].map((hot) => ({ ...hot, reason: `takes ${spent(hot.ms)}` })),
    ...[...functions.values()].flatMap(({ source, name, line: first, ms }) =>
      linesOfFunction(source, first).map((line) => ({
        ...{ source, line, ms: REST_OF_FUNCTION ** 2 * ms },
        reason: `${called(name)} takes ${spent(ms)}`,
      })),
    ),
  ].filter(({ source, line, ms }) => ms > 0 && line <= source.lineCount);
}

/** The lines on which the statements of a function begin, or else those of the module. */
function linesOfFunction(source: SourceFile, first: number): number[] {
  const { tree, nodes } = source;
  const home = nodes.find(({ kind, start }) => kind === "function" && source.lineAt(start) === first);
  const statements = (home?.descendants() ?? tree?.children ?? []).filter(
    ({ role, kind }) => role === "statement" && !["function", "class", "import", "block"].includes(kind),
  );
  const lines = new Set(statements.map(({ start }) => source.lineAt(start)));
  return lines.size > 0 ? [...lines].slice(0, MOST_LINES_OF_FUNCTION) : [first];
}

function waitsIn({ sources }: Codebase, ms: number, cpuMs: number): Hotspot[] {
  const reason = `waits, and the command computes for only ${timeText(cpuMs)}`;
  return sources.flatMap((source) =>
    source.text.split("\n").flatMap((text, index) => (WAITS.test(text) ? { source, line: index + 1, ms, reason } : [])),
  );
}
