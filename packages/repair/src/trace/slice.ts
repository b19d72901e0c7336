import type { Location } from "../project/source-file.js";
import { contains } from "../syntax/node.js";
import type { Recording } from "./replay.js";
import { isStatement, lineOfStep, type Step } from "./step.js";

/** What it adds to the distance to follow a dependence of each kind, and to come to another value by it. */
const COST = { data: 0, contents: 2, via: 12, control: 16, earlier: 20, user: 40, otherValue: 4 };

const MOST = { changes: 300, users: 12, objects: 2000 };

/** The steps that a value depends on, each with how far from it it lies, and with the next step on the way to it. */
export type Slice = ReadonlyMap<Step, { distance: number; next: Step | null }>;

/** Walks back from some steps, nearest first. With `isThin`, only to what their values are made of. */
export function sliceFrom(seeds: readonly Step[], { heap }: Recording, isThin = false): Slice {
  const slice = new Map<Step, { distance: number; next: Step | null }>();
  const waiting: [Step, Step | null][][] = [seeds.map((seed) => [seed, null])];
  /** Up to which time the contents of each object have been followed. */
  const followed = new Map<number, number>();

  for (let distance = 0; distance < waiting.length; distance++) {
    for (const [step, next] of waiting[distance] ?? []) {
      if (slice.has(step)) continue;
      slice.set(step, { distance, next });
      const follow = (earlier: Step | null | undefined, cost: number): void => {
        if (!earlier || slice.has(earlier)) return;
        const isOther = earlier.value !== step.value && earlier.statement !== (step.statement ?? step);
        (waiting[distance + cost + (isOther ? COST.otherValue : 0)] ??= []).push([earlier, step]);
      };
      for (const earlier of step.data) follow(earlier, COST.data);

      const now = isStatement(step) ? (step.data.at(-1)?.index ?? step.index) + 1 : step.index;
      const depths = new Map(step.reads.map((object) => [object, 1]));
      for (const [object, depth] of depths) {
        const since = followed.get(object) ?? -1;
        if (since >= now) continue;
        followed.set(object, now);
        const { changes, held, users } = heap.of(object);
        for (const change of changes.filter(({ index }) => index >= since && index <= now).slice(-MOST.changes))
          follow(change, depth * COST.contents);
        for (const { statement } of isThin ? [] : users.slice(-MOST.users))
          if (statement && statement.index < now) follow(statement, COST.user);
        for (const inner of held) if (depths.size < MOST.objects && !depths.has(inner)) depths.set(inner, depth + 1);
      }
      if (isThin) continue;
      for (const earlier of step.via) follow(earlier, COST.via);
      const { control, earlier } = step.statement ?? step;
      follow(control, COST.control);
      follow(step.earlier ?? earlier, COST.earlier);
    }
  }
  return slice;
}

/**
 * Where a test failed: the last statement that it ran at each of its error's frames, innermost first, until one is found.
 * Without any, it is the last statement that it ran.
 */
export function failingSteps({ steps }: Recording, test: string | null, frames: readonly Location[]): Step[] {
  const statements = steps.filter((step) => step.test === test && isStatement(step));
  for (const { file, line } of frames) {
    const own = statements.findLast(({ site: { source, node } }) => {
      if (source.path !== file || source.lineAt(node.start) > line || source.lineAt(node.end - 1) < line) return false;
      return node.kind !== "if" && node.kind !== "loop" ? true : source.lineAt(node.start) === line;
    });
    if (!own) continue;
    // A block that expects an error fails at its head, once all in it has run.
    const inside = statements.findLast(
      ({ site }) => site.source === own.site.source && contains(own.site.node, site.node),
    );
    return [...new Set([own, inside ?? own])];
  }
  return statements.slice(-1);
}

/** The last values on a line, or of one expression there. */
export function stepsAt(
  { steps }: Recording,
  test: string | null,
  { file, line }: Location,
  expression?: string,
): Step[] {
  const squeezed = (text: string): string => text.replace(/\s/g, "");
  const onLine = steps.filter(
    (step) =>
      (step.test === test || step.test === null) &&
      step.site.source.path === file &&
      (step.site.kind === "value" || step.site.kind === "parameter") &&
      lineOfStep(step) === line,
  );
  const wanted = squeezed(expression ?? "");
  const isWanted = ({ site, writes }: Step): boolean => squeezed(site.node.text) === wanted || writes === wanted;
  return (expression ? onLine.filter(isWanted) : onLine).slice(-1);
}
