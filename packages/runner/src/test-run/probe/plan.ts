import { dirname, join } from "node:path";
import { getEnvironmentData } from "node:worker_threads";
import { orElse } from "../../or-else.js";
import { fileIdOf } from "../identity.js";
import { BAILED_FILE, ID_SEPARATOR, OWNER_VARIABLE, PLAN_VARIABLE, type Plan } from "../protocol.js";
import { appendText, exists, readText } from "./files.js";

export const planFile: string = inherited(PLAN_VARIABLE) ?? "";
export const runFolder: string = dirname(planFile);
/** Null in a process that outlives its run, or that lost the variable on the way. */
export const plan: Plan | null = orElse(() => JSON.parse(readText(planFile) ?? "") as Plan, null);
/** The test that started this process or thread, if one did. */
export const owner: string | null = inherited(OWNER_VARIABLE) ?? null;

const wanted = plan?.only ? new Set(plan.only) : null;
const leftOut = new Set(plan?.exceptFiles);
let containers: Set<string> | undefined;
let stopped = false;

/** Whether only some tests are to run. */
export const narrowed: boolean = wanted !== null || leftOut.size > 0;

/** Whether a test is to run now. */
export function wants(id: string): boolean {
  return (wanted?.has(id) ?? true) && isOpen(id);
}

/** Whether a file, a suite or a test with subtests has a wanted test in it. */
export function holdsWanted(id: string): boolean {
  containers ??= new Set([...(wanted ?? [])].flatMap(containersOf));
  return (!wanted || containers.has(id)) && isOpen(id);
}

const isOpen = (id: string): boolean => !leftOut.has(fileIdOf(id)) && !hasStopped();

/** Whether tests are to run in an order of dbg's choosing. */
export const reordered: boolean = plan?.conditions?.order !== undefined;

let ranks: Map<string, number> | undefined;

/** Sorts tests and suites into that order, in place. A suite stands where its first test does. */
export function putInOrder<Item>(items: Item[], idOf: (item: Item) => string | undefined): void {
  const order = plan?.conditions?.order;
  if (!order) return;
  ranks ??= new Map(
    order.flatMap((id, rank) => [id, ...containersOf(id)].map((key) => [key, rank] as const)).reverse(),
  );
  const rankOf = (item: Item): number => ranks?.get(idOf(item) ?? "") ?? order.length;
  items.sort((a, b) => rankOf(a) - rankOf(b));
}

/** From now on, no test in this process is wanted. */
export function stopHere(): void {
  stopped = true;
}

/** From now on, no test in any process of the run is wanted. */
export function stopEverywhere(): void {
  appendText(join(runFolder, BAILED_FILE), "");
}

export function hasStopped(): boolean {
  stopped ||= plan?.bail === true && exists(join(runFolder, BAILED_FILE));
  return stopped;
}

function containersOf(id: string): string[] {
  const parts = id.split(ID_SEPARATOR);
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join(ID_SEPARATOR));
}

/** A thread may share its parent's variables, so it is told through the data that threads inherit. */
function inherited(name: string): string | undefined {
  const data: unknown = getEnvironmentData(name);
  return typeof data === "string" ? data : process.env[name];
}
