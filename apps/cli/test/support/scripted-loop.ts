// Stands in for @dbg/loop in a bundle of the real CLI. The first word of the user's command picks what it does.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { FixOptions } from "@dbg/loop";
import type { Proposal } from "@dbg/proposal";
import { fixed } from "./proposals.js";

export async function fix({ command: [script], project, signal, onProgress }: FixOptions): Promise<Proposal> {
  onProgress?.({ type: "stage", stage: "search", message: "Searching" });
  onProgress?.({ type: "tried", candidates: 3, passing: 1 });
  if (script === "fixes") return fixed();
  if (script === "is-verbose") return fixed({ notes: Array.from({ length: 20_000 }, (_, at) => `note number ${at}`) });
  if (script === "crashes") setImmediate(() => JSON.parse("{") as unknown);

  await sleep(60_000, undefined, { signal }).catch(() => undefined);
  await sleep(script === "cleans-slowly" ? 60_000 : 50);
  writeFileSync(join(project.root, "cleaned"), "");
  throw signal?.reason;
}

export const locate = fix;

/** The bundle needs these names, though no test here reaches them. */
const unused = (): never => {
  throw new Error("The scripted loop only fixes and locates.");
};
export { unused as fixToApply, unused as formatLessons, unused as parseLessons, unused as promptFor, unused as scan };

export const patternIn = (): null => null;
