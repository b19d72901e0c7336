import path from "node:path";
import type { Place, Reply, Resume, Stopped, StopReason } from "../protocol.js";
import { titleOf, type Breakpoints, type Entry } from "./breakpoints.js";
import type { Command, Where } from "./commands.js";
import { splitExpressions } from "./expressions.js";
import { isShown, showLines, showPlace, showStack } from "./frames.js";
import { pidOf, type Program } from "./program.js";
import type { Redactor } from "./redact.js";
import type { Sources } from "./sources.js";

export interface Parts {
  program: Program;
  breakpoints: Breakpoints;
  sources: Sources;
  redactor: Redactor;
  /** The file of a bare line number, before the program starts. */
  script: string | undefined;
}

export interface Answer {
  output: string;
  /** The breakpoint that the command set. */
  entry?: Entry;
}

type Of<Name extends Command["name"]> = Extract<Command, { name: Name }>;

/** `l` shows this many lines on each side. */
const CONTEXT = 5;

const EMPTY_STDIN = 'The program\'s stdin is empty. To feed it, use --run "COMMAND < FILE".';
const NO_AWAIT =
  "`await` cannot be used at a stop, where nothing else runs. Stop after the line that awaits the value.";

/** Carries out commands one at a time, and remembers what a prompt would: the selected frame and the last listing. */
export class Session {
  #frame = 0;
  #listedTo: number | undefined;
  #quit = false;
  #located = false;

  constructor(private readonly parts: Parts) {}

  get place(): Place | undefined {
    return this.parts.program.stop?.frames[this.#frame];
  }

  async execute(command: Command): Promise<Answer> {
    const { program } = this.parts;
    if (this.#quit) return { output: "*** The session has ended." };
    if (command.name === "quit") {
      this.#quit = true;
      await program.end("ended");
      return { output: "" };
    }
    if (!program.stop && program.ending !== "not_started") return { output: "*** The program has ended." };
    if (command.name === "break" || command.name === "trace") return this.#set(command);
    return { output: await this.#answer(command) };
  }

  async #answer(command: Exclude<Command, Of<"break" | "trace">>): Promise<string> {
    const { program, breakpoints, sources } = this.parts;
    if (command.name === "continue") return this.#resume({ type: "continue" });
    if (command.name === "clear") return this.#clear(command.ids);
    if (command.name === "breakpoints") {
      const lines = breakpoints.live().map((entry) => `${titleOf(entry)} (hits: ${entry.hits})`);
      return lines.join("\n") || "There are no breakpoints.";
    }
    const { place } = this;
    if (!program.stop || !place) return "*** The program has not started. Set a breakpoint, then start it with `c`.";

    switch (command.name) {
      case "step":
        return this.#resume({ type: "step" });
      case "next":
      case "return":
        return this.#resume({ type: command.name, frame: this.#frame });
      case "print":
        return this.#print(command);
      case "args":
        return this.#variables("arguments");
      case "locals":
        return this.#variables("locals");
      case "up":
      case "down":
        return this.#move(command, program.stop.frames);
      case "list":
        return this.#list(command, place);
      default:
        return showStack(program.stop.frames, this.#frame, sources);
    }
  }

  async #set(command: Of<"break" | "trace">): Promise<Answer> {
    const { program, breakpoints, sources } = this.parts;
    const target = this.#resolve(command.where);
    if (!target) return { output: "*** There is no current file yet. Name one, as in FILE:LINE." };
    const label = "function" in target ? target.function : `${sources.name(target.file)}:${target.line}`;
    const entries =
      command.name === "trace"
        ? splitExpressions(command.expression).map((trace) => breakpoints.add({ target, trace }, label, false))
        : [breakpoints.add({ target, condition: command.condition }, label, command.temporary)];
    await program.syncBreakpoints();
    return { output: entries.map(titleOf).join("\n"), entry: entries[0] };
  }

  #resolve(where: Where): Entry["spec"]["target"] | undefined {
    if ("function" in where) return where;
    const typed = where.file ?? this.place?.file ?? this.parts.script;
    return typed === undefined ? undefined : { file: this.parts.sources.find(typed), line: where.line };
  }

  async #clear(ids: readonly number[]): Promise<string> {
    const { program, breakpoints } = this.parts;
    const live = breakpoints.live();
    const lines = (ids.length > 0 ? ids : live.map(({ spec }) => spec.id)).map((id) => {
      const entry = live.find(({ spec }) => spec.id === id);
      if (!entry) return `*** There is no breakpoint ${id}.`;
      entry.cleared = true;
      return `Cleared breakpoint ${id} at ${entry.label}`;
    });
    await program.syncBreakpoints();
    return lines.join("\n") || "There are no breakpoints.";
  }

  async #resume(request: Resume): Promise<string> {
    const { program, sources } = this.parts;
    await program.resume(request);
    const { stop } = program;
    if (!stop) return this.#ending();

    // When a library throws or spins, the user's frame that called it is the one to read.
    const isFailure = stop.reason.kind === "exception" || stop.reason.kind === "pause";
    const own = stop.frames.findIndex(({ file }) => sources.isOwn(file));
    this.#located = stop.reason.kind === "pause";
    this.#frame = isFailure ? Math.max(own, 0) : 0;
    this.#listedTo = undefined;
    const lines = [this.#heading(stop.reason), this.#processOf(stop), this.place && showPlace(this.place, sources)];
    if (isFailure) lines.push((await this.#variables("locals")).replace(/^/gm, "   "));
    if (stop.reason.kind === "exception" && /^EOFError: EOF when reading/.test(stop.reason.error))
      lines.push(EMPTY_STDIN);
    return lines.filter(Boolean).join("\n");
  }

  /** The first process to run the project's code is the program. Any before it only launch it, as npm and tsx do. */
  #processOf({ agent, script }: Stopped): string {
    const pid = pidOf(agent);
    const [first = pid] = this.parts.program.pids;
    if (pid === first) return "";
    return `In child process ${pid}${script ? ` (${path.basename(script)})` : ""}`;
  }

  #heading(reason: StopReason): string {
    switch (reason.kind) {
      case "breakpoint": {
        const which = reason.ids.length > 0 ? `breakpoint ${reason.ids.join(", ")}` : "a breakpoint in the source";
        const why = reason.conditionError ? `, whose condition threw ${reason.conditionError}` : "";
        return `Stopped at ${which}${why}`;
      }
      case "step":
        return "";
      case "return":
        return `Returning ${this.parts.redactor.value(this.place?.function ?? "", reason.value)}`;
      case "exception":
        return reason.test === undefined ? `Uncaught ${reason.error}` : `Test "${reason.test}" failed: ${reason.error}`;
      case "pause":
        return "Time ran out while the program was running here";
    }
  }

  #ending(): string {
    const { ending, result } = this.parts.program;
    if (ending === "interrupted") return "*** Interrupted.";
    if (ending === "timeout" && this.#located) return "The program was ended, as time had run out.";
    if (ending === "timeout")
      return "Time ran out, and the program could not be located. It may have been busy inside one native call, or idle.";
    if (ending === "memory") return "The program took too much memory, and was ended.";
    if (ending === "stuck") return "*** The program gave no answer, and was ended.";
    const status = result?.exitCode ?? null;
    return status === null ? "The program was killed by a signal." : `The program exited with status ${status}.`;
  }

  async #print({ expression, pretty }: Of<"print">): Promise<string> {
    const expressions = splitExpressions(expression);
    const lines: string[] = [];
    for (const each of expressions) {
      const reply = await this.parts.program.ask({ type: "evaluate", frame: this.#frame, expression: each, pretty });
      if (!reply) return [...lines, this.#ending()].join("\n");
      const error = reply.value && "error" in reply.value ? reply.value.error : "";
      const awaits = /\bawait\b/.test(each) && /^SyntaxError|\bawait\b/.test(error);
      const value = awaits ? `*** ${NO_AWAIT}` : this.#valueOf(reply, each);
      lines.push(expressions.length > 1 ? `${each} = ${value}` : value);
    }
    return lines.join("\n");
  }

  async #variables(type: "arguments" | "locals"): Promise<string> {
    const { program, redactor } = this.parts;
    const reply = await program.ask({ type, frame: this.#frame });
    if (!reply?.variables) return this.#valueOf(reply, "");
    const lines = reply.variables.map(({ name, text }) => `${name} = ${redactor.value(name, { text })}`);
    return lines.join("\n") || `There are no ${type}.`;
  }

  #valueOf(reply: Reply | undefined, expression: string): string {
    return reply ? this.parts.redactor.value(expression, reply.value ?? { text: "" }) : this.#ending();
  }

  #move({ name, count }: Of<"up" | "down">, frames: readonly Place[]): string {
    const { sources } = this.parts;
    const shown = [...frames.keys()].filter((at) => isShown(frames, at, sources));
    const beyond =
      name === "up" ? shown.filter((at) => at > this.#frame) : shown.filter((at) => at < this.#frame).reverse();
    const at = beyond.slice(0, count).at(-1);
    const place = frames[at ?? -1];
    if (at === undefined || !place) return name === "up" ? "*** Oldest frame" : "*** Newest frame";
    this.#frame = at;
    this.#listedTo = undefined;
    return showPlace(place, sources);
  }

  /** As in pdb, a second `l` goes on from the first, and a `last` below `first` is a count. */
  #list({ first, last, again }: Of<"list">, place: Place): string {
    let from = Math.max(1, (first ?? place.line) - CONTEXT);
    if (again && this.#listedTo !== undefined) from = this.#listedTo + 1;
    let to = from + 2 * CONTEXT;
    if (first !== undefined && last !== undefined) {
      from = first;
      to = last < first ? first + last : last;
    }
    this.#listedTo = to;
    return showLines(place, from, to, this.parts.sources);
  }
}
