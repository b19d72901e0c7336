import fs from "node:fs";
import path from "node:path";
import { StringDecoder } from "node:string_decoder";
import { orElse, writeWhole } from "@dbg/runner";
import { EVENTS_FILE, PAUSE_FILE, requestFile, SETUP_FILE } from "../protocol.js";
import type { AgentEvent, Request, Setup } from "../protocol.js";

/** The controller's end of the files that the protocol describes. */
export class Channel {
  readonly #events: number;
  readonly #buffer = Buffer.alloc(1 << 16);
  readonly #decoder = new StringDecoder();
  readonly #sent = new Map<string, number>();
  #unfinishedLine = "";

  constructor(private readonly folder: string) {
    this.#events = fs.openSync(path.join(folder, EVENTS_FILE), "w+");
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

  /** The events since the last call. */
  receive(): AgentEvent[] {
    let text = this.#unfinishedLine;
    for (let size; (size = fs.readSync(this.#events, this.#buffer)) > 0;) {
      text += this.#decoder.write(this.#buffer.subarray(0, size));
    }
    const lines = text.split("\n");
    this.#unfinishedLine = lines.pop() ?? "";
    // A line is damaged if its agent was killed in the middle of a write.
    return lines.flatMap((line) => orElse(() => [JSON.parse(line) as AgentEvent], []));
  }

  close(): void {
    fs.closeSync(this.#events);
  }
}
