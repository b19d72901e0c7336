import type { Debugger } from "node:inspector";
import { createRequire } from "node:module";
import { threadId, type Worker } from "node:worker_threads";
import { orElse, startHelperThread } from "@dbg/runner";
import { LIMITS, type Question, type Reply, type Resume, type StopReason } from "../protocol.js";
import { Breakpoints } from "./breakpoints.js";
import type { Channel } from "./channel.js";
import { watchFailures } from "./failures.js";
import { liveFrame, type Frame } from "./frames.js";
import { Inspector } from "./inspector.js";
import { render, renderError, renderOutcome } from "./render.js";
import { Scripts, type UserFrame } from "./scripts.js";
import { Step } from "./stepping.js";
import { Throws } from "./throws.js";

const watchdogFile = createRequire(import.meta.url).resolve("#debug-watchdog");

/** Debugs the thread that it runs on. V8 calls it synchronously, and the program stands until it returns. */
export class Agent {
  readonly #inspector = new Inspector();
  readonly #scripts: Scripts;
  readonly #breakpoints: Breakpoints;
  readonly #throws: Throws;
  readonly #reported = new Set<unknown>();
  #watchdog: Worker | undefined;
  #step: Step | undefined;
  #busy = false;
  #detached = false;
  #answeredPause = false;

  constructor(private readonly channel: Channel) {
    this.#scripts = new Scripts(this.#inspector, channel);
    this.#breakpoints = new Breakpoints(this.#inspector, channel, this.#scripts);
    this.#throws = new Throws(this.#inspector, this.#scripts);
  }

  start(): void {
    const { session } = this.#inspector;
    session.on("Debugger.scriptParsed", ({ params }) => this.#guard(() => this.#onScript(params)));
    session.on("Debugger.paused", ({ params }) => this.#guard(() => this.#onPause(params)));
    this.#inspector.post("Debugger.enable");
    watchFailures({
      testBegan: () => this.#guard(() => this.#throws.watch()),
      failed: (error, test) => this.#guard(() => this.#onFailure(error, test)),
    });
  }

  #onScript(event: Debugger.ScriptParsedEventDataType): void {
    const script = this.#scripts.add(event);
    if (!script) return;
    this.#breakpoints.sync();
    this.#breakpoints.bind(script);
    // Neither is paid for in a process that runs none of the user's code.
    this.#throws.watch();
    this.#watchdog ??= startHelperThread(watchdogFile, { pauseFile: this.channel.pauseFile, threadId });
  }

  #onPause(event: Debugger.PausedEventDataType): void {
    // A step that is under way survives this pause.
    if (event.reason === "exception" || event.reason === "promiseRejection") {
      this.#breakpoints.forgetCalls();
      return this.#throws.record(event);
    }

    const calls = event.callFrames;
    const frames = this.#scripts.userFrames(calls);
    const [top] = frames;
    const isOnTop = top !== undefined && top.call === calls[0];
    const hit = isOnTop ? this.#breakpoints.pass(event, liveFrame(this.#inspector, top)) : undefined;
    if (hit) return this.#stand(hit.reason, frames, calls, hit.line);
    if (top && !this.#answeredPause && this.channel.isTimeUp()) {
      this.#answeredPause = true;
      return this.#stand({ kind: "pause" }, frames, calls);
    }
    const arrival = this.#step?.arrival(calls);
    if (top && arrival) return this.#stand(arrival === "step" ? { kind: "step" } : this.#returnOf(top), frames, calls);
    if (isOnTop && top.script.isDebuggerStatement(top.call.location)) {
      return this.#stand({ kind: "breakpoint", ids: [] }, frames, calls);
    }
    if (this.#step && !this.#step.advance(calls)) this.#endStep();
  }

  #onFailure(error: unknown, test: string | undefined): void {
    const frames = this.#throws.framesOf(error);
    // A hook's error fails each test under it, and some runners report one error twice.
    if (frames.length === 0 || this.#reported.has(frames) || this.#reported.has(error)) return;
    this.#reported.add(frames);
    if (typeof error === "object") this.#reported.add(error);
    this.#serve({ kind: "exception", error: renderError(error), ...(test !== undefined && { test }) }, frames);
  }

  /** Stops in a pause of V8's, from which the program can be stepped. */
  #stand(reason: StopReason, frames: UserFrame[], calls: Debugger.CallFrame[], line?: number): void {
    const live = frames.map((frame) => liveFrame(this.#inspector, frame));
    const resume = this.#serve(reason, live, line);
    const from = frames["frame" in resume ? resume.frame : 0];
    if (resume.type === "continue" || resume.type === "detach" || !from) return;
    if (from.call.returnValue && reason.kind !== "return")
      return this.#stand(this.#returnOf(from), frames, calls, line);
    this.#step = new Step(this.#inspector, this.#scripts, resume.type, from, calls);
    this.#step.advance(calls);
  }

  /** Answers the controller until it lets the program go on. */
  #serve(reason: StopReason, frames: Frame[], line?: number): Resume {
    this.#endStep();
    const places = frames.map((frame, index) => ({ ...frame.place(), ...(index === 0 && line && { line }) }));
    this.channel.send({ type: "stopped", reason, frames: places, script: process.argv[1] ?? "" });
    for (;;) {
      const { request, n } = this.channel.receive();
      if (isQuestion(request)) {
        this.channel.send({ type: "reply", n, ...this.#answer(request, frames) });
        continue;
      }
      if (request.type === "detach") this.#detach();
      else {
        this.#breakpoints.sync();
        this.#throws.watch();
      }
      return request;
    }
  }

  #answer(question: Question, frames: Frame[]): Pick<Reply, "value" | "variables"> {
    try {
      if (question.type === "sync") {
        this.#breakpoints.sync();
        return {};
      }
      const frame = frames[question.frame];
      if (!frame) throw new RangeError(`There is no frame ${question.frame}.`);
      if (question.type !== "evaluate") {
        const found = frame.variables(question.type);
        return { variables: found.map(([name, value]) => ({ name, text: render(value) })) };
      }
      return { value: renderOutcome(frame.evaluate(question.expression), LIMITS.valueLength, question.pretty) };
    } catch (error) {
      return { value: { error: renderError(error) } };
    }
  }

  #returnOf({ call }: UserFrame): StopReason {
    const [value] = call.returnValue ? this.#inspector.take([call.returnValue]) : [];
    return { kind: "return", value: { text: render(value) } };
  }

  #endStep(): void {
    this.#step?.end();
    this.#step = undefined;
  }

  /** Disconnecting inside one of the session's own events would free it while V8 still uses it. */
  #detach(): void {
    this.#detached = true;
    this.#inspector.post("Debugger.setSkipAllPauses", { skip: true });
    this.#inspector.post("Debugger.setBreakpointsActive", { active: false });
    this.#inspector.post("Debugger.setPauseOnExceptions", { state: "none" });
    void this.#watchdog?.terminate();
  }

  /** Keeps the agent's errors from the program, and the agent from debugging what it evaluates. */
  #guard(action: () => void): void {
    if (this.#busy || this.#detached) return;
    this.#busy = true;
    try {
      action();
    } catch (error) {
      // There may be nobody left to tell.
      orElse(() => this.#complain(error));
    } finally {
      this.#busy = false;
    }
  }

  #complain(error: unknown): void {
    const text = `The Node agent could not follow the program: ${renderError(error)}`;
    if (!this.channel.isOpen()) this.#detach();
    else if (!this.#reported.has(text)) this.channel.send({ type: "note", text });
    this.#reported.add(text);
  }
}

function isQuestion(request: Question | Resume): request is Question {
  return ["evaluate", "arguments", "locals", "sync"].includes(request.type);
}
