import { setTimeout as sleep } from "node:timers/promises";
import type { Service } from "./service.js";

/** Resolves early, and never rejects, when the signal aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** Runs `step` until shutdown. It outlasts a database that is away, and logs one error for each such time. */
export async function repeat(
  { log, signal }: Service,
  { name, everyMs }: { name: string; everyMs: number },
  step: () => Promise<void>,
): Promise<void> {
  for (let isFailing = false; !signal.aborted; await pause(everyMs, signal)) {
    try {
      await step();
      if (isFailing) log.info(`${name} works again`);
      isFailing = false;
    } catch (err) {
      if (!isFailing && !signal.aborted) log.error({ err }, `${name} failed, and will be tried again`);
      isFailing = true;
    }
  }
}
