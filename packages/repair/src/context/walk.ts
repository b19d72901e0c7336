import type { Reach } from "../locate/reach.js";
import type { CodeGraph } from "./graph.js";
import type { Unit } from "./units.js";

/** How much of a unit's weight its neighbours get, by what links them. */
const DECAY = { used: 0.55, user: 0.45, imported: 0.12 };

/** Code that the failure does not run is worth this much of code that it does. */
const NOT_RUN = 0.6;

/** The walk goes on from so many units of each depth, twice as many at first, and so many files beside each are looked at. */
const WIDTH = 6;

/** Nor does it go on from a unit that weighs less than this. */
const LEAST_WEIGHT = 0.02;

/** A unit, how many calls or imports lie between it and a start, and how much it matters, from 0 to 1. */
export interface Visit {
  readonly unit: Unit;
  readonly depth: number;
  readonly weight: number;
}

/** Walks calls and imports both ways. It gives each unit once, at its least depth, the weightiest first. */
export function walkGraph(graph: CodeGraph, starts: readonly Visit[], maxDepth: number, reach: Reach): Visit[] {
  const visits = new Map<Unit, Visit>();
  const note = (visit: Visit): void => {
    const known = visits.get(visit.unit) ?? visit;
    const depth = Math.min(known.depth, visit.depth);
    const weight = Math.max(known.weight, visit.weight);
    visits.set(visit.unit, { unit: visit.unit, depth, weight });
  };
  const ranked = (): Visit[] => [...visits.values()].sort((a, b) => b.weight - a.weight);

  starts.forEach(note);
  for (let depth = 0; depth < maxDepth; depth++) {
    const frontier = ranked().filter((visit) => visit.depth === depth && visit.weight >= LEAST_WEIGHT);
    for (const { unit, weight } of frontier.slice(0, depth === 0 ? 2 * WIDTH : WIDTH)) {
      const files = graph.filesBeside(unit).slice(0, WIDTH);
      const links = [
        [graph.usedBy(unit), DECAY.used],
        [graph.usersOf(unit), DECAY.user],
        [files.flatMap((file) => graph.moduleOf(file) ?? []), DECAY.imported],
      ] as const;
      for (const [units, decay] of links) {
        for (const next of units)
          note({ unit: next, depth: depth + 1, weight: weight * decay * (isNotRun(next, reach) ? NOT_RUN : 1) });
      }
    }
  }
  return ranked();
}

/** Whether coverage shows that no failing test enters a function. */
function isNotRun({ node, source }: Unit, reach: Reach): boolean {
  const body = node?.kind === "function" ? node.child("body") : undefined;
  const first = body?.kind === "block" ? body.children[0] : body;
  if (!first || reach.failing.length === 0 || reach.places.countersIn(source).length === 0) return false;
  return reach.of(first).failing.length === 0;
}
