/** Pins chance and the clock, where the plan asks for it. */
import { basename } from "node:path";
import vm from "node:vm";
import { onNewContext } from "../../hooks/intercept.js";
import { plan } from "./plan.js";

const { seed, now } = plan?.conditions ?? {};
let state = 0;

export function imposeConditions(): void {
  if (seed === undefined && now === undefined) return;
  // Processes must not all draw the same numbers: tests name their temporary files by them.
  reseed(basename(process.argv[1] ?? ""));
  impose(globalThis);
  onNewContext((context) => {
    reseed("");
    impose(vm.runInContext("globalThis", context) as typeof globalThis);
  });
}

/** Each test draws its own numbers, so that they do not change with the tests before it. */
export function reseed(name: string): void {
  if (seed === undefined) return;
  state = seed;
  for (const char of name) state = scramble(state + char.charCodeAt(0));
}

function impose(realm: typeof globalThis): void {
  if (seed !== undefined) realm.Math.random = () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
  if (now === undefined) return;
  const { Date } = realm;
  Date.now = () => now;
  Date.prototype.constructor = realm.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now], newTarget) as Date,
    apply: () => new Date(now).toString(),
  });
}

/** Every bit of the result depends on every bit of the number. */
function scramble(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
