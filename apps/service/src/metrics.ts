import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Service } from "./service.js";

export interface Metrics {
  requests: Histogram<"method" | "route" | "status">;
  records: Counter<"project">;
  analyses: Counter<"project">;
  failedAnalyses: Counter<"project">;
  /** In Prometheus's text format. */
  read(): Promise<{ type: string; text: string }>;
}

export function createMetrics({ store }: Service): Metrics {
  const registry = new Registry();
  const named = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    ...{ name: `dbg_${name}`, help, labelNames },
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  const up = new Gauge(named("database_up", "Whether the database answers."));
  const runs = new Gauge(named("runs", "Fixes that have not ended, on any instance.", "status"));
  const backlog = new Gauge(named("waiting_batches", "Batches of logs that wait for analysis, on any instance."));
  const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);

  return {
    requests: new Histogram(named("http_request_duration_seconds", "Time to answer.", "method", "route", "status")),
    records: new Counter(named("records_total", "Log records that this instance has taken in.", "project")),
    analyses: new Counter(named("analyses_total", "Analyses that this instance has run.", "project")),
    failedAnalyses: new Counter(
      named("failed_analyses_total", "Those that failed, as for want of a clone.", "project"),
    ),
    async read() {
      try {
        const unfinished = await store.runs.unfinished();
        for (const status of ["queued", "running"])
          runs.set({ status }, sum(unfinished.map((one) => (one.status === status ? one.count : 0))));
        backlog.set(sum((await store.logs.backlog()).values()));
        up.set(1);
      } catch {
        up.set(0);
      }
      return { type: registry.contentType, text: await registry.metrics() };
    },
  };
}
