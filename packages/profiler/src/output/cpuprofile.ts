import type { Profiler } from "node:inspector";
import type { Profile } from "../command/types.js";
import type { CallTree } from "../samples/call-tree.js";

/** V8's format, which speedscope and DevTools open. Each stack is one long sample, so the order is not that of time. */
export function toCpuProfile(profile: Profile, tree: CallTree): string {
  const nodes: Profiler.ProfileNode[] = [];
  const samples: number[] = [];
  const timeDeltas = [0];
  const add = (at: CallTree): number => {
    const { function: functionName, file, line } = at.frame;
    const callFrame = {
      functionName,
      scriptId: "0",
      url: file ?? "",
      lineNumber: (line ?? 0) - 1,
      columnNumber: file === null ? -1 : 0,
    };
    const node: Profiler.ProfileNode = { id: nodes.length + 1, callFrame, hitCount: Number(at.selfMs > 0) };
    nodes.push(node);
    if (at.selfMs > 0) {
      samples.push(node.id);
      timeDeltas.push(Math.max(1, Math.round((1000 * at.selfMs) / profile.runs.length)));
    }
    node.children = at.children.map(add);
    return node.id;
  };
  add(tree);

  // A sample lasts until the next one, so the last needs one after it.
  const idle = { functionName: "(idle)", scriptId: "0", url: "", lineNumber: -1, columnNumber: -1 };
  const idleId = nodes.push({ id: nodes.length + 1, callFrame: idle, hitCount: 1, children: [] });
  nodes[0]?.children?.push(idleId);
  samples.push(idleId);
  const endTime = timeDeltas.reduce((sum, delta) => sum + delta, 0);
  return JSON.stringify({ nodes, startTime: 0, endTime, samples, timeDeltas, dbgProfile: profile });
}
