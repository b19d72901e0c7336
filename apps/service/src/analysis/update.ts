import fs from "node:fs";
import path from "node:path";
import { LogDigest, type DigestAnalysis } from "@dbg/analyzer";
import { isDbgError } from "@dbg/core";
import { markStale, type Proposal } from "@dbg/proposal";
import { ensureStateDir, withClone, type Project } from "@dbg/runner";
import type { Fold, KeptPattern, LogStatus, Store } from "@dbg/store";
import { inherited, idsOf, keptPatterns } from "../patterns.js";
import type { ServedProject } from "../projects.js";
import { startFixes } from "../runs/start.js";
import type { Service } from "../service.js";

const BATCHES = { atOnce: 50, inAnUpdate: 20_000 };

export function isDue(status: LogStatus | undefined, { settings }: Service): boolean {
  if (!status?.analyzedAt || status.asked > status.answered) return true;
  return Date.now() - Date.parse(status.analyzedAt) >= settings.analyzeEvery;
}

/**
 * Adds a project's waiting batches to its digest, and brings its patterns up to date. If one of them is new, or the time
 * has come, it also writes proposals and starts fixes: that is an analysis. A kill at any point only means doing it again.
 */
export function updateAnalysis(
  service: Service,
  project: ServedProject,
): Promise<{ readMs: number; wasAnalyzed: boolean }> {
  const { logs } = service.store;
  const { key } = project;
  return logs.exclusively(key, async () => {
    const began = performance.now();
    const { version, digest: before, status } = await logs.read(key);
    const digest = new LogDigest();
    if (before !== null) digest.add(before);
    const batches = await addWaiting(digest, service, key);
    // Another instance has just been here.
    if (batches.length === 0 && !isDue(status, service)) return { readMs: 0, wasAnalyzed: false };

    const known = await keptPatterns(service.store, key);
    const seen = await analyze(digest, service, project, emptyProject(service), false);
    const readMs = performance.now() - began;
    const hasNews = seen.patterns.some(({ id }) => !known.some((pattern) => pattern.id === id));
    const commit = (analysis: DigestAnalysis, fold: Pick<Fold, "version" | "batches">, fields: Partial<LogStatus>) => {
      const { summary, outsideNote } = analysis;
      const { analyzedAt, answered, notes } = { ...status, ...fields };
      const counts = { executions: summary.total_executions, errors: summary.total_errors };
      const next = { analyzedAt, answered, ...counts, notes, outsideNote };
      return logs.commit(key, {
        ...fold,
        digest: digest.toString(),
        patterns: patternsOf(analysis, known),
        status: next,
      });
    };
    // The patterns show at once, whatever becomes of the slower part. The request outlasts a kill in between.
    if (hasNews) await logs.askForAnalysis(key);
    const isKept = await commit(seen, { version, batches }, {});
    if (!isKept || !(hasNews || isDue(status, service))) return { readMs, wasAnalyzed: false };

    const again = { version: version + 1, batches: [] };
    try {
      const analysis = await withCode(service, project, seen, (code) => analyze(digest, service, project, code, true));
      await startFixes(service, project, analysis.patterns);
      const notes = analysis.notes.filter((note) => !/--(now|days)|have no time/.test(note)).map(inSettingsTerms);
      const done = { analyzedAt: new Date().toISOString(), answered: status.asked + Number(hasNews), notes };
      return { readMs, wasAnalyzed: await commit(analysis, again, done) };
    } catch (error) {
      if (isDbgError(error) && !error.code.startsWith("store_"))
        await commit(seen, again, { notes: [`No proposals can be written. ${error.message}`] });
      throw error;
    }
  });
}

async function addWaiting(digest: LogDigest, { store }: Service, key: string): Promise<number[]> {
  const numbers: number[] = [];
  for (;;) {
    const some = await store.logs.waiting(key, numbers.at(-1) ?? 0, BATCHES.atOnce);
    for (const batch of some) digest.add(batch.digest);
    numbers.push(...some.map(({ number }) => number));
    if (some.length < BATCHES.atOnce || numbers.length >= BATCHES.inAnUpdate) return numbers;
    // SQLite answers without a turn of the event loop, and requests would wait.
    await new Promise(setImmediate);
  }
}

async function analyze(
  digest: LogDigest,
  { store, settings, signal }: Service,
  { key, thresholds, source }: ServedProject,
  code: Project,
  proposals: boolean,
): Promise<DigestAnalysis> {
  const answers = proposals ? await answersOf(store, key) : undefined;
  const options = { project: code, store: store.of(key), days: settings.windowDays, thresholds, signal };
  return digest.analyze({ ...options, proposals, answers, awaitsMerges: "remote" in source });
}

/** What fixes have found, by the ids that their patterns have now. */
async function answersOf(store: Store, key: string): Promise<Map<string, Proposal>> {
  const answers = await store.runs.answers(key);
  for (const pattern of await keptPatterns(store, key)) {
    const answer = idsOf(pattern)
      .map((id) => answers.get(id))
      .find(Boolean);
    if (answer) answers.set(pattern.id, answer);
  }
  return answers;
}

/** While it has a clone, it also sees which of the waiting patches still fit. */
async function withCode<T>(
  service: Service,
  { key, source }: ServedProject,
  { patterns }: DigestAnalysis,
  work: (code: Project) => Promise<T>,
): Promise<T> {
  if ("workTree" in source) return work(source.workTree);
  const store = service.store.of(key);
  const waiting = (await store.list({})).filter(({ status, remedy, stale }) => stale || (remedy && status === "open"));
  if (patterns.length + waiting.length === 0) return work(emptyProject(service));
  return withClone(source.remote, service, async ({ root }) => {
    await markStale(store, waiting, root);
    return work({ root, cwd: ".", stateDir: path.join(root, ".dbg") });
  });
}

/** A project with no code, for an analysis that needs none. */
function emptyProject({ home }: Service): Project {
  const root = path.join(ensureStateDir(home.project), "service");
  fs.mkdirSync(root, { recursive: true });
  return { root, cwd: ".", stateDir: root };
}

function patternsOf(
  { patterns, samples, aliases, summary }: DigestAnalysis,
  known: readonly KeptPattern[],
): KeptPattern[] {
  return patterns.map((pattern) => ({
    ...pattern,
    ...inherited({ ...pattern, aliases: aliases.get(pattern.id) }, known),
    range: summary.time_range ?? summary.window,
    samples: samples.get(pattern.id) ?? [],
  }));
}

const inSettingsTerms = (note: string): string =>
  note.replace("--field level=NAME maps one", "the project's `fields` maps them");
