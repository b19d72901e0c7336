import path from "node:path";
import { findProject, withSupervisor } from "@dbg/runner";
import { Breakpoints, type Entry } from "./breakpoints.js";
import { parseScript, type Line } from "./commands.js";
import { commandFor } from "./launch.js";
import { outcomeOf, tracesOf } from "./outcomes.js";
import { Program } from "./program.js";
import { createRedactor } from "./redact.js";
import { Session, type Parts } from "./session.js";
import { Sources } from "./sources.js";
import type { DebugOptions, Step, Transcript } from "./types.js";

const DEFAULT_TIMEOUT_MS = 60_000;

type Played = Step & { entry?: Entry };

/** Runs a script of commands on a program, in place. When the promise settles, none of its processes is left. */
export async function debug(options: DebugOptions): Promise<Transcript> {
  const { target, args = [], env = process.env, timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
  const script = parseScript(options.commands);
  const project = findProject(options.cwd ?? ".");
  const site = { root: project.root, cwd: path.resolve(project.root, project.cwd), env };
  const launch = { ...site, command: commandFor(target, args, site), timeoutMs, signal };

  return withSupervisor(site.root, async (supervisor) => {
    const breakpoints = new Breakpoints();
    const parts: Parts = {
      program: new Program(launch, supervisor, breakpoints),
      breakpoints,
      sources: new Sources(site.root, site.cwd),
      redactor: createRedactor(site),
      script: "script" in target ? target.script : undefined,
    };
    const played = await play(script, parts, signal).finally(() => parts.program.end("ended"));
    const transcript = transcriptOf(played, parts);
    return signal?.aborted ? { ...transcript, ending: "interrupted", exitCode: null } : transcript;
  });
}

async function play(script: readonly Line[], parts: Parts, signal: AbortSignal | undefined): Promise<Played[]> {
  const session = new Session(parts);
  const played: Played[] = [];
  for (const { text, command } of script) {
    if (signal?.aborted) break;
    const answer = await session.execute(command);
    const { place } = session;
    const location = place
      ? { file: parts.sources.name(place.file), line: place.line, function: place.function }
      : null;
    played.push({ command: text, ...answer, location });
  }
  return played;
}

function transcriptOf(played: readonly Played[], { program, breakpoints, sources, redactor }: Parts): Transcript {
  const ending = program.ending ?? "ended";
  const tried = ending === "not_started" ? [] : breakpoints.entries;
  // One that the script took back before it could bind has not failed.
  const meant = tried.filter(({ cleared, bound, hits }) => !cleared || bound.length + hits > 0);
  const outcomes = new Map(meant.map((entry) => [entry, outcomeOf(entry, breakpoints, sources)]));
  return {
    steps: played.map(({ command, output, location, entry }) => {
      // The reason why a breakpoint came to nothing belongs with the command that set it.
      const explanation = entry && outcomes.get(entry)?.explanation;
      return {
        command: redactor.text(command),
        output: redactor.text(explanation ? `${output}\n${explanation}` : output),
        location,
      };
    }),
    breakpoints: [...outcomes.values()].map(({ report }) => report),
    traces: tracesOf(tried, redactor),
    notes: [...program.notes].map((note) => redactor.text(note)),
    ending,
    exitCode: ending === "exited" ? (program.result?.exitCode ?? null) : null,
    programOutput: redactor.text(program.result?.output ?? ""),
  };
}
