import fs from "node:fs";
import inspector, { type Profiler } from "node:inspector";
import { createRequire } from "node:module";
import path from "node:path";
import { isMainThread, threadId } from "node:worker_threads";
import { orElse, startHelperThread } from "@dbg/runner";
import { CELL, FLUSH_KEY, STATE, type NodeSegment } from "./protocol.js";

const SAMPLE_MICROSECONDS = 2000;

/** Segments grow with the program's age, so that a long run makes few of them. */
const PERIOD = { leastMs: 100, mostMs: 2000, shareOfAge: 0.05 };

// Taken now, as a test may put fakes in their place.
const { appendFileSync, readFileSync } = fs;
const later = setTimeout;
const now = performance.now.bind(performance);
const cpuUsage = process.cpuUsage;

/** Node's types leave these out of the inspector's console. */
const recorder = inspector.console as unknown as Pick<Console, "profile" | "profileEnd">;

/** Samples this thread until it ends, and appends what it sees to a file in `folder`. */
export function startSampling(folder: string): void {
  const file = path.join(folder, `node-${process.pid}-${threadId}-${Math.random().toString(36).slice(2)}.jsonl`);
  const session = new inspector.Session();
  const cells = new Int32Array(new SharedArrayBuffer(12));
  const began = now();
  const mapped = new Set<string>();
  let segment = 0;
  let cpuMs = threadCpuMs();
  let isFlushing = false;
  let finished: Profiler.Profile | undefined;

  session.connect();
  session.on("Profiler.consoleProfileFinished", ({ params }) => {
    if (params.title?.startsWith("dbg ")) finished = params.profile;
  });
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  recorder.profile(`dbg ${segment}`);

  const flush = (isLast = false): void => {
    if (isFlushing) return;
    isFlushing = true;
    try {
      // Starting afresh would walk all compiled code again, so the next segment begins before this one ends.
      if (!isLast) recorder.profile(`dbg ${segment + 1}`);
      recorder.profileEnd(`dbg ${segment++}`);
      const profile = finished;
      const before = cpuMs;
      finished = undefined;
      cpuMs = threadCpuMs();
      if (!profile) return;
      const maps = newSourceMaps(profile, mapped, session);
      const written: NodeSegment = { runtime: "node", profile, cpuMs: cpuMs - before, maps, peakBytes: peakBytes() };
      appendFileSync(file, `${JSON.stringify(written)}\n`);
    } catch {
      // The profiler has gone, and this process has outlived it.
    } finally {
      isFlushing = isLast;
      cells[CELL.periodMs] = Math.min(PERIOD.mostMs, Math.max(PERIOD.leastMs, PERIOD.shareOfAge * (now() - began)));
      Atomics.add(cells, CELL.flushes, 1);
    }
  };
  const tick = (): void => {
    flush();
    later(tick, cells[CELL.periodMs]).unref();
  };
  cells[CELL.periodMs] = PERIOD.leastMs;
  later(tick, PERIOD.leastMs).unref();

  process.on("exit", () => {
    // Were the waker still connected, Node would announce a debugger and wait for it.
    const deadline = now() + 1000;
    while (Atomics.compareExchange(cells, CELL.state, STATE.idle, STATE.ended) === STATE.waking && now() < deadline);
    flush(true);
  });
  if (isMainThread) startWaker(cells, flush);
}

/** No timer fires in a busy loop, and a signal handler would keep that loop from being ended. */
function startWaker(cells: Int32Array, flush: () => void): void {
  Object.defineProperty(globalThis, Symbol.for(FLUSH_KEY), { value: flush });
  startHelperThread(createRequire(import.meta.url).resolve("#profile-waker"), cells);
}

/** Code that was compiled in memory, as by tsx or a test runner, has its source map nowhere else. */
function newSourceMaps(
  { nodes }: Profiler.Profile,
  mapped: Set<string>,
  session: inspector.Session,
): NodeSegment["maps"] {
  const isOwn = (url: string): boolean =>
    /^(\/|file:)/.test(url) && !url.includes("/node_modules/") && !url.endsWith("/profile-agent.cjs");
  const wanted = new Set(
    nodes.flatMap(({ callFrame: { url, scriptId } }) => (isOwn(url) && !mapped.has(scriptId) ? scriptId : [])),
  );
  const maps: NodeSegment["maps"] = {};
  if (wanted.size === 0) return maps;
  session.on("Debugger.scriptParsed", ({ params: { scriptId, url, sourceMapURL } }) => {
    if (!isOwn(url) || mapped.has(scriptId)) return;
    mapped.add(scriptId);
    if (sourceMapURL) maps[scriptId] = sourceMapURL;
  });
  session.post("Debugger.enable");
  session.post("Debugger.disable");
  session.removeAllListeners("Debugger.scriptParsed");
  for (const scriptId of wanted) mapped.add(scriptId);
  return maps;
}

function threadCpuMs(): number {
  const nanoseconds = parseInt(readProc("/proc/thread-self/schedstat"));
  if (nanoseconds > 0) return nanoseconds / 1e6;
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

/** `getrusage` would give the parent's peak, if that was higher. */
const peakBytes = (): number => 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readProc("/proc/self/status"))?.[1] ?? 0);

const readProc = (file: string): string => orElse(() => readFileSync(file, "latin1"), "");
