import { repeat } from "./repeat.js";
import type { Service } from "./service.js";

const HOUR_MS = 3_600_000;

export function forgetOld(service: Service): Promise<void> {
  const { store, settings } = service;
  const daysAgo = (days: number): string => new Date(Date.now() - days * 24 * HOUR_MS).toISOString();
  return repeat(service, { name: "Retention", everyMs: HOUR_MS }, async () => {
    await store.runs.forgetBefore(daysAgo(settings.keepDays));
    // By then a batch's records have left the window, and would count for nothing if it came again.
    await store.logs.forgetBefore(daysAgo(settings.windowDays + 1));
    // A file in the state folder has a limit. A database server has an operator.
    if (store.engine === "sqlite") await store.forgetUndecided();
  });
}
