import type { Debugger } from "node:inspector";
import { LIMITS, type Breakpoint, type StopReason } from "../protocol.js";
import type { Channel } from "./channel.js";
import type { Frame, Outcome } from "./frames.js";
import { withImports } from "./imports.js";
import type { Inspector } from "./inspector.js";
import { locate, type Spot } from "./locate.js";
import { outlineOf } from "./outline.js";
import { renderError, renderOutcome } from "./render.js";
import type { Script } from "./script.js";
import type { Scripts } from "./scripts.js";

/** V8 allows one breakpoint at a location, so those of the user that fall together share it. */
interface Site extends Spot {
  script: Script;
  file: string;
  breakpoints: Breakpoint[];
  v8Id?: string;
  filtered?: boolean;
  /** At the head of a function's first loop: the stack depths of the calls that are past their first pass. */
  entered?: Set<number>;
  /** At an exit of such a function: the same set. */
  leaves?: Set<number>;
}

export interface Hit {
  reason: StopReason;
  line: number;
}

/** Keeps V8's breakpoints in step with the setup, and judges each pass. */
export class Breakpoints {
  readonly #sites = new Map<string, Site>();
  /** What has been tried and what has been told, so that neither happens twice. */
  readonly #done = new Set<string>();
  readonly #passes = new Map<number, number>();
  #ids = "";

  constructor(
    private readonly inspector: Inspector,
    private readonly channel: Channel,
    private readonly scripts: Scripts,
  ) {}

  /** Reads the setup again. If it has changed, every script is bound anew. */
  sync(): void {
    const ids = this.channel.readSetup().breakpoints.map(({ id }) => id);
    if (ids.join() === this.#ids) return;
    this.#ids = ids.join();
    for (const site of this.#sites.values()) this.#keep(site, ({ id }) => ids.includes(id));
    for (const script of this.scripts.ofUser()) this.bind(script);
  }

  bind(script: Script): void {
    if (this.scripts.isNamed(script.path) && !script.files.includes(script.path)) script.ignoreSourceMap();
    for (const file of script.files.filter((each) => this.scripts.isUserFile(each))) {
      this.#announce(file);
      for (const breakpoint of this.channel.setup.breakpoints) {
        if (!this.#isFirst("try", script.id, file, breakpoint.id)) continue;
        for (const spot of locate(this.inspector, script, file, breakpoint.target)) {
          this.#add({ ...spot, script, file, breakpoints: [] }, breakpoint);
        }
      }
    }
  }

  /** Records the tracepoints where the program stands, and says whether a breakpoint stops it. */
  pass({ callFrames, hitBreakpoints }: Debugger.PausedEventDataType, frame: Frame): Hit | undefined {
    const site = callFrames[0] && this.#sites.get(keyOf(callFrames[0].location));
    // A step can come to the same position a second time within its statement.
    if (!site?.v8Id || !hitBreakpoints?.includes(site.v8Id)) return undefined;
    const depth = callFrames.length;
    const again = site.entered?.has(depth);
    site.entered?.add(depth);
    site.leaves?.delete(depth);
    const ids: number[] = [];
    let conditionError: string | undefined;
    let failed = false;
    for (const { id, target, condition, trace } of site.breakpoints) {
      if (again && "function" in target) continue;
      const met = condition === undefined ? { value: true } : frame.evaluate(condition);
      if ("value" in met && !met.value) continue;
      failed ||= "thrown" in met;
      if (trace !== undefined) this.#trace(id, "thrown" in met ? met : frame.evaluate(trace));
      else {
        ids.push(id);
        if ("thrown" in met) conditionError = renderError(met.thrown);
      }
    }
    this.#keep(site, ({ id }) => (this.#passes.get(id) ?? 0) <= LIMITS.tracePasses);
    if (!failed && !site.filtered && !site.entered && !site.leaves) this.#filter(site);
    if (ids.length === 0) return undefined;
    return { line: site.line, reason: { kind: "breakpoint", ids, ...(conditionError && { conditionError }) } };
  }

  /** A throw may end calls without passing an exit. Stopping once too often is better than missing a call. */
  forgetCalls(): void {
    for (const site of this.#sites.values()) site.entered?.clear();
  }

  #trace(id: number, outcome: Outcome): void {
    const passes = (this.#passes.get(id) ?? 0) + 1;
    this.#passes.set(id, passes);
    if (passes <= LIMITS.tracePasses) this.channel.send({ type: "traced", id, value: renderOutcome(outcome) });
  }

  #announce(file: string): void {
    const wantsFunctions = this.channel.setup.breakpoints.some(({ target }) => "function" in target);
    const detailed = wantsFunctions || this.scripts.isNamed(file);
    if (!this.#isFirst("loaded", file, detailed)) return;
    const { functions, statements } = detailed ? outlineOf(file) : { functions: [], statements: [] };
    const starts = [...statements.map(({ start }) => start), ...functions.map(({ entry }) => entry)];
    this.channel.send({
      type: "loaded",
      file,
      functions: functions.flatMap(({ aliases, start }) => aliases.map((name) => ({ name, line: start.line }))),
      lines: [...new Set(starts.map(({ line }) => line))].sort((a, b) => a - b),
    });
  }

  #add(fresh: Site, breakpoint: Breakpoint): void {
    const { script, file, line } = fresh;
    const site = this.#share(fresh);
    if (site.breakpoints.length === 0) site.line = line;
    site.breakpoints.push(breakpoint);
    this.#arm(site);
    for (const location of fresh.exits ?? []) {
      const exit = this.#share({ script, file, line, location, breakpoints: [] });
      exit.leaves = site.entered ??= new Set();
      this.#arm(exit);
    }
    const { id } = breakpoint;
    if (this.#isFirst("bound", id, file, line)) this.channel.send({ type: "bound", id, file, line });
  }

  #share(fresh: Site): Site {
    const site = this.#sites.get(keyOf(fresh.location)) ?? fresh;
    this.#sites.set(keyOf(site.location), site);
    return site;
  }

  #keep(site: Site, wanted: (breakpoint: Breakpoint) => boolean): void {
    if (site.breakpoints.every(wanted)) return;
    site.breakpoints = site.breakpoints.filter(wanted);
    this.#arm(site);
    if (site.v8Id) return;
    this.#sites.delete(keyOf(site.location));
    for (const exit of this.#sites.values()) {
      if (!exit.leaves || exit.leaves !== site.entered) continue;
      delete exit.leaves;
      this.#arm(exit);
    }
  }

  /**
   * V8 tests a condition several times faster than it pauses, but has no time limit for it and hides its errors.
   * So it gets only conditions that have been seen to end, and lets through a pass that throws.
   */
  #filter(site: Site): void {
    const conditions = site.breakpoints.map(({ condition }) => condition);
    if (!conditions.every((condition) => condition !== undefined) || conditions.length === 0) return;
    const any = conditions.map((condition) => `(${withImports(condition, site.script, site.file)}\n)`).join(" || ");
    this.#arm(site, `try { !!(${any}) } catch { true }`);
  }

  #arm(site: Site, condition?: string): void {
    if (site.v8Id) this.inspector.post("Debugger.removeBreakpoint", { breakpointId: site.v8Id });
    delete site.v8Id;
    site.filtered = condition !== undefined;
    if (site.breakpoints.length === 0 && !site.leaves) return;
    const request = { location: site.location, condition };
    site.v8Id = this.inspector.post<Debugger.SetBreakpointReturnType>("Debugger.setBreakpoint", request).breakpointId;
  }

  #isFirst(...parts: unknown[]): boolean {
    const key = parts.join("\0");
    return !this.#done.has(key) && Boolean(this.#done.add(key));
  }
}

function keyOf({ scriptId, lineNumber, columnNumber }: Debugger.Location): string {
  return [scriptId, lineNumber, columnNumber].join(":");
}
