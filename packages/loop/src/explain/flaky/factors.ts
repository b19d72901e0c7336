import type { Count } from "../../failure/statistics.js";
import type { Comparison } from "./comparison.js";
import { orderCause } from "./order.js";
import { AS_IT_IS, type Setting } from "./runs.js";
import type { Factor, FlakyCause } from "./types.js";

/** Something that can be pinned to one value or another. */
export interface PinnableFactor {
  factor: Factor;
  /** Completes "It depends on…". */
  subject: string;
  /** The values worth trying on something that usually fares so. */
  settings(usual: Count): Setting[];
  /** Whether a value must be held against another, because pinning it at all can make a sound test fail. */
  needsPinnedControl?: boolean;
}

const SEEDS = { fewest: 6, most: 30 };

/** Both ends of the date line, an offset of part of an hour, and summer time. */
const TIME_ZONES = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "America/New_York"];

/** A plain noon, a night, a leap day and the end of a year. They lie ahead, as a clock only goes on. */
const MOMENTS = ["06-14T12:20:30.000Z", "01-02T03:05:07.251Z", "02-29T18:44:44.502Z", "12-31T23:59:59.999Z"];

export const PINNABLE_FACTORS: readonly PinnableFactor[] = [
  {
    factor: "seed",
    subject: "random numbers",
    settings: (usual) => seedsFor(usual).map((seed) => ({ label: `with random seed ${seed}`, conditions: { seed } })),
    needsPinnedControl: true,
  },
  {
    factor: "hash_seed",
    subject: "Python's hash seed, which orders sets",
    settings: (usual) => seedsFor(usual).map((seed) => withVariable("PYTHONHASHSEED", String(seed))),
  },
  {
    factor: "time_zone",
    subject: "the time zone",
    // The zone is the same in every run, so it cannot be why they differ.
    settings: (usual) => (varies(usual) ? [] : TIME_ZONES.map((zone) => withVariable("TZ", zone))),
  },
  {
    factor: "clock",
    subject: "the clock",
    settings: (): Setting[] => {
      const leapYear = 4 * Math.floor(new Date().getFullYear() / 4) + 4;
      return MOMENTS.map((moment) => `${leapYear}-${moment}`).map((time) => ({
        label: `with the clock stopped at ${time}`,
        conditions: { now: Date.parse(time) },
      }));
    },
    needsPinnedControl: true,
  },
];

export const varies = ({ runs, failures }: Count): boolean => failures > 0 && failures < runs;

/** Looks for a value under which it fails and one under which it passes, and holds them against each other. */
export async function causeByPinning(pinnable: PinnableFactor, comparison: Comparison): Promise<FlakyCause | null> {
  const { usual, test } = comparison;
  const isSteady = !varies(usual) && !pinnable.needsPinnedControl;
  let failing = isSteady && usual.failures > 0 ? AS_IT_IS : undefined;
  let passing = isSteady && usual.failures === 0 ? AS_IT_IS : undefined;
  for (const setting of pinnable.settings(usual)) {
    const seen = await comparison.runUnder(setting, 0);
    // A loop that waits for the clock never ends once that is stopped.
    if (!seen || (seen.limit === "time" && pinnable.factor === "clock")) return null;
    const fails = comparison.failsIn(seen);
    if (fails) failing ??= setting;
    else if (fails === false) passing ??= setting;
    if (failing && passing) break;
  }
  // That pinning takes the failure away is evidence too.
  const raised = failing ?? (usual.failures > 0 ? AS_IT_IS : undefined);
  const evidence = raised && passing && (await comparison.compare(raised, passing));
  if (!evidence) return null;

  const [culprit] = test || raised === AS_IT_IS ? [] : ((await comparison.runUnder(raised, 1))?.failingTests ?? []);
  const name = test?.name ?? culprit?.name ?? null;
  const polluted = test && varies(usual) && failing && (await orderCause(comparison, failing));
  if (polluted) return { ...polluted, claim: `${polluted.claim}, depending on ${pinnable.subject}` };
  return { factor: pinnable.factor, test: name, claim: `${named(name)} depends on ${pinnable.subject}`, ...evidence };
}

export async function loadCause(comparison: Comparison): Promise<FlakyCause | null> {
  const evidence = await comparison.compare({ label: "with every core busy", isLoaded: true }, AS_IT_IS);
  const test = comparison.test?.name ?? null;
  return evidence && { factor: "load", test, claim: `${named(test)} depends on timing`, ...evidence };
}

const named = (test: string | null): string => (test === null ? "the command" : `"${test}"`);

const withVariable = (name: string, value: string): Setting => ({
  label: `with ${name}=${value}`,
  env: { [name]: value },
});

/** Enough to meet the rarer outcome. Runs that all ended alike have had a new seed each already. */
function seedsFor(usual: Count): number[] {
  if (!varies(usual)) return [];
  const enough = Math.ceil((4 * usual.runs) / Math.min(usual.failures, usual.runs - usual.failures));
  return Array.from({ length: Math.min(SEEDS.most, Math.max(SEEDS.fewest, enough)) }, (_, index) => index + 1);
}
