import type { FixOptions, ProgressEvent } from "@dbg/loop";
import type { RunEnding } from "@dbg/store";
import type { ServedProject } from "../projects.js";

/** What a worker tells the process that runs a fix. Closing the channel, or dying, tells it to stop. */
export interface FixRequest {
  source: ServedProject["source"];
  setup: string[] | undefined;
  options: Omit<FixOptions, "project" | "signal" | "onProgress">;
}

export type Progress = ProgressEvent | { type: "stage"; stage: "prepare"; message: string };

/** An `ending` of null means that it was stopped. */
export type Report = { event: Progress } | { ending: RunEnding | null };
