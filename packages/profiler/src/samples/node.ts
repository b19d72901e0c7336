import type { Profiler, Runtime } from "node:inspector";
import { SourceMap } from "@dbg/runner";
import type { NodeSegment } from "../agents/protocol.js";
import type { CallTree, Frame } from "./call-tree.js";

/** Deeper calls count as their caller's, so that no walk of the tree can run out of stack. */
const DEEPEST = 300;

/** Adds the segments of one Node thread to a tree. */
export class NodeThread {
  readonly #mapUrls = new Map<string, string>();
  readonly #maps = new Map<string, SourceMap | null>();

  constructor(
    private readonly tree: CallTree,
    private readonly nameOf: (url: string) => string,
  ) {}

  add({ profile, cpuMs, maps }: NodeSegment): void {
    for (const [scriptId, url] of Object.entries(maps)) this.#mapUrls.set(scriptId, url);
    const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
    const hits = new Map<number, number>();
    for (const id of profile.samples ?? []) hits.set(id, (hits.get(id) ?? 0) + 1);

    const working: [Profiler.ProfileNode, CallTree][] = [];
    const visit = (node: Profiler.ProfileNode, at: CallTree, depth: number): void => {
      if (hits.has(node.id)) working.push([node, at]);
      for (const child of (node.children ?? []).flatMap((id) => nodes.get(id) ?? [])) {
        if (!isNoWork(child.callFrame))
          visit(child, depth < DEEPEST ? at.child(this.#frameOf(child.callFrame)) : at, depth + 1);
      }
    };
    if (profile.nodes[0]) visit(profile.nodes[0], this.tree, 0);

    // Samples are taken by the clock. They share out no more than the CPU time that the thread really got.
    const count = working.reduce((sum, [{ id }]) => sum + (hits.get(id) ?? 0), 0);
    const msEach = Math.min(
      (profile.endTime - profile.startTime) / 1000 / (profile.samples?.length ?? 1),
      cpuMs / count,
    );
    for (const [node, at] of working) this.#count(node, at, msEach * (hits.get(node.id) ?? 0));
  }

  #count({ callFrame, positionTicks = [] }: Profiler.ProfileNode, at: CallTree, ms: number): void {
    at.selfMs += ms;
    const map = this.#mapOf(callFrame);
    const all = positionTicks.reduce((sum, { ticks }) => sum + ticks, 0);
    for (const { line, ticks } of positionTicks) {
      const original = map ? map.lineOf(line) : line;
      if (original !== null && at.frame.file !== null) at.addToLine(original, (ms * ticks) / all);
    }
  }

  #frameOf(callFrame: Runtime.CallFrame): Frame {
    const { functionName, url, lineNumber, columnNumber } = callFrame;
    const name = functionName || "(anonymous)";
    if (url === "") return { function: name, file: null, line: null };
    const line = Math.max(1, lineNumber + 1);
    const origin = this.#mapOf(callFrame)?.origin(line, Math.max(0, columnNumber));
    return { function: name, file: this.nameOf(origin?.file ?? url), line: origin?.line ?? line };
  }

  #mapOf({ scriptId, url }: Runtime.CallFrame): SourceMap | null {
    const mapUrl = this.#mapUrls.get(scriptId);
    if (mapUrl !== undefined && !this.#maps.has(scriptId)) this.#maps.set(scriptId, SourceMap.load(url, mapUrl));
    return this.#maps.get(scriptId) ?? null;
  }
}

/** Idling, waiting for a child that has its own profile, and the agent's own work. */
const isNoWork = ({ functionName, url }: Runtime.CallFrame): boolean =>
  functionName === "(idle)" ||
  (functionName === "spawnSync" && url === "node:internal/child_process") ||
  url.endsWith("/profile-agent.cjs");
