import type { Run, RunEnding } from "@dbg/store";
import { keptPattern } from "../patterns.js";
import { pause, repeat, type Service } from "../service.js";
import { fixInChild, type FixRequest, type Progress } from "./spawn.js";

const HISTORY = 50;
const POLL_MS = 400;

/** Takes runs, one at a time, until shutdown. The one under way is then given back for another worker. */
export function takeRuns(service: Service): Promise<void> {
  const { store, home, projects, signal } = service;
  // One that was started without the settings would only fail the runs of others.
  const canClone = [...projects.values()].some(({ source }) => "remote" in source);
  return repeat(service, { name: "Taking runs", everyMs: POLL_MS }, async () => {
    for (let run; !signal.aborted && (run = await store.runs.take(home.project.root, { canClone }));)
      await carryOut(run, service);
  });
}

async function carryOut(run: Run, service: Service): Promise<void> {
  const { store, log, signal } = service;
  log.info({ run: run.id, attempt: run.attempt }, "Took a run");
  const ending = await endingOf(run, service);
  // The answer took minutes to find, so it waits for a database that is away.
  for (;;) {
    try {
      const ended = await (ending
        ? store.runs.finish(run, await placed(ending, run, service))
        : store.runs.giveBack(run));
      return log.info({ run: run.id, status: ended?.status ?? "taken back" }, "Left a run");
    } catch (error) {
      if (signal.aborted || (error as { code?: string }).code !== "store_unavailable") throw error;
      await pause(POLL_MS, signal);
    }
  }
}

/** Null if it was stopped: by a shutdown, a cancellation, or another worker having taken over. */
async function endingOf(run: Run, service: Service): Promise<RunEnding | null> {
  const request = await requestFor(run, service);
  if (!request) {
    const message = `The worker's settings have no project ${run.project} with a git URL.`;
    return {
      status: "failed",
      error: { code: "unknown_project", message, hint: "Give every worker the server's settings, with --config." },
    };
  }
  const stop = new AbortController();
  const done = new AbortController();
  const events: (Progress & { at: string })[] = [];
  const onProgress = (event: Progress): void => {
    // A count is out of date as soon as the next comes.
    if ((event.type === "tried" || event.type === "tests") && events.at(-1)?.type === event.type) events.pop();
    events.push({ ...event, at: new Date().toISOString() });
  };
  const beat = async (): Promise<void> => {
    const sent = events.splice(0);
    try {
      if ((await service.store.runs.beat(run, sent))?.cancelledBy !== null) stop.abort();
    } catch {
      events.unshift(...sent);
    }
  };
  const beating = (async () => {
    while (!done.signal.aborted) await pause(beatMs(service), done.signal).then(beat);
  })();

  const signal = AbortSignal.any([service.signal, stop.signal]);
  const ending = await fixInChild(request, { database: service.database, signal, onProgress });
  done.abort();
  await beating;
  if (events.length > 0) await beat();
  return ending;
}

async function requestFor(run: Run, { projects, home, store }: Service): Promise<FixRequest | null> {
  const named = projects.get(run.project);
  const project = named && "remote" in named.source === (run.workTree === null) ? named : undefined;
  if (!project && run.workTree === null) return null;
  const { source = { workTree: home.project }, setup, fix: { budget, hangAfter, ...fix } = home.fix } = project ?? {};
  const own = store.of(run.project);
  const history = await own.list({ limit: HISTORY });
  const lessons = await own.lessons();
  const command = project?.command ?? run.command;
  const reportedError = run.pattern?.error;
  return {
    source,
    setup,
    options: { ...fix, budgetMs: budget, hangAfterMs: hangAfter, command, reportedError, history, lessons },
  };
}

/** An answer for a pattern goes into the pattern's proposal while that is undecided. A partial patch needs its own. */
async function placed(ending: RunEnding, { pattern, project }: Run, { store }: Service): Promise<RunEnding> {
  if (ending.status !== "done" || !pattern || ending.answer.outcome === "partial") return ending;
  const kept = await keptPattern(store, project, pattern.id);
  const { proposal } = (kept?.proposal && (await store.inbox.get(kept.proposal))) || {};
  const isUndecided = proposal?.status === "open" || proposal?.status === "rolled_back";
  // A second fix often finds the same patch, which is no second proposal.
  const isRival = proposal?.remedy && proposal.remedy.patch.diff !== ending.answer.remedy?.patch.diff;
  return isUndecided && !isRival ? { ...ending, into: proposal.id } : ending;
}

/** How many beats a worker gives in the time after which it counts as lost, and how often others look. */
const beatMs = ({ settings }: Service): number => Math.min(500, settings.workerLostAfter / 8);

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
