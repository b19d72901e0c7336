import type { Metrics } from "../metrics.js";
import type { ServedProject } from "../projects.js";
import { repeat, type Service } from "../service.js";
import { isDue, updateAnalysis } from "./update.js";

const TICK_MS = 500;
const AT_ONCE = 3;
const REST_AFTER_FAILURE_MS = 15_000;

/** A project rests so many times as long as its batches took to read, which leaves the process free for requests. */
const REST_FACTOR = 4;

/** Looks at each project that has new logs or is due. Every instance does, and the store lets one go first. */
export async function keepSchedule(service: Service, metrics: Metrics): Promise<void> {
  const { store, projects, log, signal } = service;
  const underWay = new Map<ServedProject, Promise<void>>();
  const restsUntil = new Map<ServedProject, number>();

  const update = async (project: ServedProject): Promise<void> => {
    try {
      const { readMs, wasAnalyzed } = await updateAnalysis(service, project);
      if (wasAnalyzed) metrics.analyses.inc({ project: project.name });
      restsUntil.set(project, performance.now() + Math.max(TICK_MS, REST_FACTOR * readMs));
    } catch (err) {
      if (!signal.aborted) log.error({ err, project: project.name }, "Analysis failed, and will be tried again");
      metrics.failedAnalyses.inc({ project: project.name });
      const isBrief = (err as { code?: string }).code === "store_unavailable";
      restsUntil.set(project, performance.now() + (isBrief ? TICK_MS : REST_AFTER_FAILURE_MS));
    }
  };

  await repeat(service, { name: "The schedule", everyMs: TICK_MS }, async () => {
    const backlog = await store.logs.backlog();
    const statuses = await store.logs.statuses();
    const restOf = (project: ServedProject): number => restsUntil.get(project) ?? 0;
    const due = [...projects.values()]
      .filter((project) => !underWay.has(project) && restOf(project) <= performance.now())
      .filter(({ key }) => backlog.has(key) || (statuses.has(key) && isDue(statuses.get(key), service)))
      .sort((a, b) => restOf(a) - restOf(b));
    for (const project of due) {
      if (underWay.size >= AT_ONCE) await Promise.race(underWay.values());
      if (signal.aborted) return;
      const work = update(project).finally(() => underWay.delete(project));
      underWay.set(project, work);
    }
  });
  await Promise.all(underWay.values());
}
