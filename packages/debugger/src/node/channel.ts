import fs from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import { orElse } from "@dbg/runner";
import { EVENTS_FILE, PAUSE_FILE, requestFile, SETUP_FILE } from "../protocol.js";
import type { AgentEvent, Request, Setup } from "../protocol.js";

// Taken before the program's tests can mock them.
const { existsSync, openSync, readFileSync, writeSync } = fs;
const kill = process.kill.bind(process);

const POLL_MS = 2;

type Unsigned<Event> = Event extends AgentEvent ? Omit<Event, "agent"> : never;

/** This thread's end of the folder that it shares with the controller. */
export class Channel {
  setup: Setup;
  readonly pauseFile: string;
  readonly #agent = threadId === 0 ? String(process.pid) : `${process.pid}.${threadId}`;
  #events: number | undefined;
  #requests = 0;

  constructor(private readonly folder: string) {
    this.pauseFile = join(folder, PAUSE_FILE);
    this.setup = this.readSetup();
  }

  readSetup(): Setup {
    return (this.setup = JSON.parse(readFileSync(join(this.folder, SETUP_FILE), "utf8")) as Setup);
  }

  send(event: Unsigned<AgentEvent>): void {
    this.#events ??= openSync(join(this.folder, EVENTS_FILE), "a");
    writeSync(this.#events, `${JSON.stringify({ ...event, agent: this.#agent })}\n`);
  }

  /** Blocks the thread until the next request. A controller that has gone asks to detach. */
  receive(): { request: Request; n: number } {
    const n = ++this.#requests;
    const file = join(this.folder, requestFile(this.#agent, n));
    const neverSet = new Int32Array(new SharedArrayBuffer(4));
    while (!existsSync(file)) {
      if (!this.isOpen()) return { request: { type: "detach" }, n };
      Atomics.wait(neverSet, 0, 0, POLL_MS);
    }
    return { request: JSON.parse(readFileSync(file, "utf8")) as Request, n };
  }

  isOpen(): boolean {
    return orElse(() => kill(this.setup.controllerPid, 0), false) && existsSync(this.folder);
  }

  isTimeUp(): boolean {
    return existsSync(this.pauseFile);
  }
}
