import fs from "node:fs";
import path from "node:path";
import { followLines, orElse, writeWhole } from "@dbg/runner";
import { EVENTS_FILE, PAUSE_FILE, requestFile, SETUP_FILE } from "../protocol.js";
import type { AgentEvent, Request, Setup } from "../protocol.js";

/** The controller's end of the files that the protocol describes. */
export class Channel {
  /** The events since the last call. */
  readonly receive: () => AgentEvent[];
  readonly #sent = new Map<string, number>();

  constructor(private readonly folder: string) {
    fs.writeFileSync(path.join(folder, EVENTS_FILE), "");
    const readMore = followLines<AgentEvent>(path.join(folder, EVENTS_FILE));
    // The program may have removed the folder.
    this.receive = () => orElse(readMore, []);
  }

  publish(setup: Setup): void {
    writeWhole(path.join(this.folder, SETUP_FILE), JSON.stringify(setup));
  }

  /** Returns the number that the reply will carry. */
  send(agent: string, request: Request): number {
    const n = (this.#sent.get(agent) ?? 0) + 1;
    this.#sent.set(agent, n);
    writeWhole(path.join(this.folder, requestFile(agent, n)), JSON.stringify(request));
    return n;
  }

  pause(): void {
    writeWhole(path.join(this.folder, PAUSE_FILE), "");
  }
}
