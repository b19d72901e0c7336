import { LIMITS } from "../protocol.js";
import type { Breakpoints, Entry } from "./breakpoints.js";
import { nearest } from "./nearest.js";
import type { Redactor } from "./redact.js";
import type { Sources } from "./sources.js";
import type { BreakpointReport, Trace } from "./types.js";

export interface Outcome {
  report: BreakpointReport;
  /** Why it came to nothing, if it did. */
  explanation?: string;
}

interface Miss {
  why: string;
  candidates: string[];
}

/** V8 compiles nothing for a function that no code refers to. */
const DROPPED = "is in the source but not in the running program, as when nothing refers to a function";

const NOTHING_LOADED =
  "no file of the project was loaded under the debugger. A command that replaces PYTHONPATH or NODE_OPTIONS " +
  "can shut it out: add to the variable instead, as in PYTHONPATH=src:$PYTHONPATH";

/** What became of a breakpoint, once the session is over. */
export function outcomeOf(entry: Entry, { loaded }: Breakpoints, sources: Sources): Outcome {
  const { spec, label: target, hits, bound } = entry;
  const kind = spec.trace === undefined ? "breakpoint" : "tracepoint";
  const report = (status: BreakpointReport["status"], candidates: string[] = []): BreakpointReport => ({
    id: spec.id,
    kind,
    target,
    status,
    hits,
    candidates,
  });
  if (hits > 0) return { report: report("hit") };
  if (bound.length > 0) {
    const places = [...new Set(bound.map(({ file, line }) => `${sources.name(file)}:${line}`))].join(", ");
    const when = spec.condition === undefined ? " while it was set" : " with the condition true";
    return { report: report("never_hit"), explanation: `Never hit: it bound at ${places}, which did not run${when}.` };
  }
  const { why, candidates } =
    "function" in spec.target
      ? missingFunction(spec.target.function, loaded, sources)
      : missingLine(spec.target, loaded, sources);
  const advice = candidates.length > 0 ? ` Nearest: ${candidates.join(", ")}.` : "";
  return { report: report("never_bound", candidates), explanation: `Never bound: ${why}.${advice}` };
}

function missingFunction(wanted: string, loaded: Breakpoints["loaded"], sources: Sources): Miss {
  if (loaded.size === 0) return { why: NOTHING_LOADED, candidates: [] };
  const known = [...loaded].flatMap(([file, { functions }]) =>
    [...functions].map(([name, line]) => ({ name, place: `${sources.name(file)}:${line}` })),
  );
  if (known.some(({ name }) => name === wanted)) return { why: `${wanted} ${DROPPED}`, candidates: [] };
  const bare = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
  const methods = known.filter(({ name }) => `.${name}`.endsWith(`.${wanted}.${bare(name)}`));
  const constructors = methods.filter(({ name }) => /\.(constructor|__init__)$/.test(name));
  const members = constructors.length > 0 ? constructors : methods.slice(0, 3);
  const similar = members.length > 0 ? members : nearest(bare(wanted), known, ({ name }) => bare(name));
  return {
    why:
      members.length > 0 ? `${wanted} is not a function, but has methods` : `no loaded file has a function ${wanted}`,
    candidates: similar.map(({ name, place }) => `${name} (${place})`),
  };
}

function missingLine(
  { file, line }: { file: string; line: number },
  loaded: Breakpoints["loaded"],
  sources: Sources,
): Miss {
  const name = sources.name(file);
  const length = sources.lines(file).length;
  const breakable = loaded.get(file)?.lines;
  if (!breakable) {
    const others = sources.nearestTo(name).filter((other) => other !== name);
    const unloaded = loaded.size > 0 ? `${name} was not loaded under the debugger` : NOTHING_LOADED;
    const why = length > 0 ? unloaded : `no single file is named ${name}`;
    return { why, candidates: others.map((other) => `${other}:${line}`) };
  }
  if (breakable.has(line)) return { why: `line ${line} ${DROPPED}`, candidates: [] };
  // Of two lines equally near, the later is the likelier: a comment comes before its code.
  const near = [...breakable].sort((a, b) => Math.abs(a - line) - Math.abs(b - line) || b - a).slice(0, 3);
  return {
    why: line > length ? `${name} ends at line ${length}` : `line ${line} has no code to stop at`,
    candidates: near.map((other) => `${name}:${other}`),
  };
}

/** One table for each line that recorded something. */
export function tracesOf(entries: readonly Entry[], redactor: Redactor): Trace[] {
  const recorded = entries.filter(({ passes }) => passes.size > 0);
  const tables: Entry[][] = [];
  for (const entry of recorded) {
    // One that was added later or cleared earlier has other passes, and its rows would not line up.
    const table = tables.find(([first]) => first?.label === entry.label && first.hits === entry.hits);
    if (table) table.push(entry);
    else tables.push([entry]);
  }
  return tables.map((columns) => tableOf(columns, redactor));
}

function tableOf(columns: readonly Entry[], redactor: Redactor): Trace {
  const byAgent = [...(columns[0]?.passes ?? [])];
  const cell = ({ passes, spec }: Entry, agent: string, pass: number): string =>
    redactor.value(spec.trace ?? "", passes.get(agent)?.[pass] ?? { text: "" });
  return {
    target: columns[0]?.label ?? "",
    expressions: columns.map(({ spec }) => spec.trace ?? ""),
    rows: byAgent.flatMap(([agent, values]) => values.map((_, pass) => columns.map((c) => cell(c, agent, pass)))),
    cut: byAgent.some(([, values]) => values.length >= LIMITS.tracePasses),
  };
}
