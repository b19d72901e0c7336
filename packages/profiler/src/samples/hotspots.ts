import type { Hotspot } from "../command/types.js";
import { keyOf, roundMs, type CallTree, type Frame } from "./call-tree.js";

const MOST_HOTSPOTS = 50;
const MOST_LINES = 5;

interface Sum {
  frame: Frame;
  selfMs: number;
  totalMs: number;
  lines: Map<number, number>;
}

/** The functions that took the most time themselves, the hottest first, as the mean of so many runs. */
export function hotspotsOf(tree: CallTree, runs: number): Hotspot[] {
  const sums = new Map<string, Sum>();
  const onStack = new Set<string>();
  const visit = (node: CallTree): void => {
    const key = keyOf(node.frame);
    const sum = sums.get(key) ?? { frame: node.frame, selfMs: 0, totalMs: 0, lines: new Map<number, number>() };
    const isOutermost = !onStack.has(key);
    sums.set(key, sum);
    sum.selfMs += node.selfMs;
    // A recursive call's time is in its caller's total already.
    if (isOutermost) sum.totalMs += node.totalMs;
    for (const [line, ms] of node.lines) sum.lines.set(line, (sum.lines.get(line) ?? 0) + ms);
    onStack.add(key);
    node.children.forEach(visit);
    if (isOutermost) onStack.delete(key);
  };
  tree.children.forEach(visit);

  return [...sums.values()]
    .filter(({ frame, selfMs }) => roundMs(selfMs / runs) > 0 && frame.function !== "(program)")
    .sort((a, b) => b.selfMs - a.selfMs)
    .slice(0, MOST_HOTSPOTS)
    .map(({ frame, selfMs, totalMs, lines }) => ({
      ...frame,
      selfMs: roundMs(selfMs / runs),
      totalMs: roundMs(totalMs / runs),
      lines: [...lines]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_LINES)
        .map(([line, ms]) => ({ line, selfMs: roundMs(ms / runs) })),
    }));
}
