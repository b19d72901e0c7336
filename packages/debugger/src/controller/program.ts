import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { orElse, readOrEmpty, withAgents, type Command, type ProcessResult, type Supervisor } from "@dbg/runner";
import { FOLDER_VARIABLE, LIMITS, type Question, type Reply, type Resume, type Stopped } from "../protocol.js";
import * as PYTHON_AGENT from "../python/sources.js";
import type { Breakpoints } from "./breakpoints.js";
import { Channel } from "./channel.js";
import type { Site } from "./launch.js";
import type { Ending } from "./types.js";

/** An agent may take twice its limit over a list of variables, and cannot end what blocks in native code. */
const ANSWER_MS = 3 * LIMITS.evaluateMs;
/** An idle program never answers a pause. */
const PAUSE_MS = 2000;
/** How long others wait for an agent that is stepping, which may itself be waiting for one of them. */
const TURN_MS = 3000;
const LONGEST_POLL_MS = 16;

export interface Launch extends Site {
  command: Command;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

/** The user's processes, seen as one program that runs, stands at one stop, or has ended. Every wait has an end. */
export class Program {
  /** The stop that holds the script. */
  stop: Stopped | undefined;
  /** Null while it runs or stands. */
  ending: Ending | null = "not_started";
  result: ProcessResult | undefined;
  timedOut = false;
  readonly notes = new Set<string>();
  /** The processes that have loaded a file of the project, earliest first. */
  readonly pids = new Set<number>();

  readonly #channel: Channel;
  readonly #finish = new AbortController();
  readonly #waiting: Stopped[] = [];
  readonly #replies = new Map<string, Reply>();
  #run: Promise<void> | undefined;
  #failure: { error: unknown } | undefined;
  #deadline = Infinity;
  #changedWhileRunning = false;

  constructor(
    private readonly launch: Launch,
    private readonly supervisor: Supervisor,
    private readonly breakpoints: Breakpoints,
  ) {
    this.#channel = new Channel(supervisor.folder);
  }

  /** Starts or resumes the program, and waits until it stands again or has ended. */
  async resume(request: Resume): Promise<void> {
    if (this.timedOut) return this.end("timeout");
    const agent = this.stop?.agent;
    this.stop = undefined;
    if (agent !== undefined) this.#channel.send(agent, request);
    else this.#start();

    while (await this.#awaitStop(request.type === "continue" ? undefined : agent)) {
      if (await this.#acceptStop()) return;
    }
  }

  /** Gives nothing if the program ends instead of answering. */
  async ask(question: Question): Promise<Reply | undefined> {
    if (!this.stop) return undefined;
    const key = `${this.stop.agent} ${this.#channel.send(this.stop.agent, question)}`;
    const reply = await this.#until(performance.now() + ANSWER_MS, () => this.#replies.get(key));
    if (!reply) await this.end("stuck");
    return reply;
  }

  /** Hands the agents the breakpoints as they now are. */
  async syncBreakpoints(): Promise<void> {
    if (!this.stop) return;
    this.#changedWhileRunning = true;
    this.#publish();
    await this.ask({ type: "sync" });
  }

  /** `reason` counts unless the program has ended by itself. */
  async end(reason: Ending): Promise<void> {
    this.stop = undefined;
    if (this.ending !== null) return;
    const own = this.result && (this.result.limit === "memory" ? "memory" : "exited");
    if (this.launch.signal?.aborted) this.ending = "interrupted";
    else this.ending = this.timedOut ? "timeout" : (own ?? reason);
    this.#finish.abort();
    await this.#run;
    this.#receive();
  }

  #start(): void {
    const { command, cwd, env: given, timeoutMs } = this.launch;
    const { folder } = this.supervisor;
    this.#publish();
    // Any command may start either language, so both agents are always offered.
    const script = createRequire(import.meta.url).resolve("#debug-agent");
    // With a buffer, what Python has printed is lost when the session ends it at a stop.
    const env = { ...given, [FOLDER_VARIABLE]: folder, PYTHONUNBUFFERED: "1" };
    const agents = withAgents(env, folder, script, PYTHON_AGENT);
    // The clock is kept here, where running out leads to a pause. A loop that prints must live to be located too.
    const limits = { timeoutMs: Infinity, maxOutputBytes: Infinity, finish: this.#finish.signal };

    this.ending = null;
    this.#deadline = performance.now() + timeoutMs;
    this.#run = this.supervisor.run(command, { cwd, ...agents, ...limits }).then(
      (result) => void (this.result = result),
      (error: unknown) => void (this.#failure = { error }),
    );
  }

  #publish(): void {
    const breakpoints = this.breakpoints.live().map(({ spec }) => spec);
    this.#channel.publish({ controllerPid: process.pid, root: this.launch.root, breakpoints, limits: LIMITS });
  }

  async #awaitStop(stepping: string | undefined): Promise<boolean> {
    const turnEnds = performance.now() + TURN_MS;
    this.stop = await this.#until(this.#deadline, () => {
      const own = this.#take(({ agent }) => agent === stepping);
      return own ?? (stepping === undefined || performance.now() > turnEnds ? this.#take(() => true) : undefined);
    });
    if (!this.stop && !this.#isOver()) {
      this.timedOut = true;
      this.#channel.pause();
      this.stop = await this.#until(performance.now() + PAUSE_MS, () => {
        const paused = this.#take(({ reason }) => reason.kind === "pause");
        if (!paused) for (const pid of this.pids) nudgeIfBusy(pid, this.supervisor.folder);
        return paused;
      });
    }
    if (!this.stop) await this.end("exited");
    return this.stop !== undefined;
  }

  /** An agent that waited for its turn has missed the changes since, and may stand at a breakpoint that is gone. */
  async #acceptStop(): Promise<boolean> {
    const { stop } = this;
    if (!stop || this.timedOut) return true;
    const { reason } = stop;
    const named = reason.kind === "breakpoint" ? reason.ids : [];
    const live = this.breakpoints.hit(named);
    if (this.#changedWhileRunning || live.some(({ temporary }) => temporary)) await this.syncBreakpoints();
    if (!this.stop || named.length === 0 || live.length > 0) return true;
    this.#channel.send(stop.agent, { type: "continue" });
    return false;
  }

  #take(wanted: (stop: Stopped) => boolean): Stopped | undefined {
    const at = this.#waiting.findIndex(wanted);
    return at < 0 ? undefined : this.#waiting.splice(at, 1)[0];
  }

  /** Gives nothing once the deadline has passed or the program has ended. */
  async #until<T>(deadline: number, look: () => T | undefined): Promise<T | undefined> {
    for (let pause = 1; ; pause = Math.min(pause + 1, LONGEST_POLL_MS)) {
      if (this.#failure) throw this.#failure.error;
      this.#receive();
      if (this.#isOver()) return undefined;
      const found = look();
      if (found !== undefined || performance.now() > deadline) return found;
      await sleep(pause);
    }
  }

  #isOver(): boolean {
    return this.result !== undefined || this.launch.signal?.aborted === true;
  }

  #receive(): void {
    for (const event of this.#channel.receive()) {
      if (event.type === "loaded") this.pids.add(pidOf(event.agent));
      if (event.type === "stopped") this.#waiting.push(event);
      else if (event.type === "reply") this.#replies.set(`${event.agent} ${event.n}`, event);
      else if (event.type === "note") this.notes.add(event.text);
      else this.breakpoints.record(event);
    }
  }
}

export function pidOf(agent: string): number {
  return Number.parseInt(agent);
}

/**
 * A regular expression keeps every other Python thread from running, the agent's too, but lets a signal's handler run.
 * A pid can be reused, so only a process that is seen to belong to the session in `folder` gets the signal.
 */
function nudgeIfBusy(pid: number, folder: string): void {
  // Empty if it has ended, or this system has no /proc.
  const read = (name: string): string => readOrEmpty(`/proc/${pid}/${name}`);
  const isOurs = read("environ").split("\0").includes(`${FOLDER_VARIABLE}=${folder}`);
  if (isOurs && /^State:\s+R/m.test(read("status"))) orElse(() => process.kill(pid, "SIGURG"));
}
