import { repeat } from "../repeat.js";
import type { Service } from "../service.js";

/** How many beats a worker gives in the time after which it counts as lost, and how often others look. */
export const beatMs = ({ settings }: Service): number => Math.min(500, settings.workerLostAfter / 8);

/** Puts back the runs whose workers have gone silent. Silence is timed here, so machines' clocks need not agree. */
export function reclaimLost(service: Service): Promise<void> {
  const { store, settings, log } = service;
  let silentSince = new Map<string, number>();
  return repeat(service, { name: "Watching the workers", everyMs: 2 * beatMs(service) }, async () => {
    // While the database is away no worker can beat, so a failure starts the count again.
    const before = silentSince;
    silentSince = new Map();
    const after = new Map<string, number>();
    for (const pulse of await store.runs.pulses()) {
      const key = `${pulse.id} ${pulse.beats}`;
      const since = before.get(key) ?? performance.now();
      after.set(key, since);
      if (performance.now() - since >= settings.workerLostAfter && (await store.runs.reclaim(pulse)))
        log.warn({ run: pulse.id }, "A worker stopped answering, and its run was taken back");
    }
    silentSince = after;
  });
}
