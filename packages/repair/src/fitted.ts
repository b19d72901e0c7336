import weights from "../fitted/weights.json" with { type: "json" };

/** What is measured of something, by name. */
export type Signs = Readonly<Record<string, number>>;

/** `fitted/fit.mjs` makes each of these from real fixes. docs/internals/benchmarks.md gives the method. */
export type Model = "edits" | "lines" | "suspects" | "flow" | "confidence" | "written" | "line";

const models: Readonly<Record<Model, Signs>> = weights;

/** The log of the odds that a model gives. A sign that it has not met counts for nothing. */
export const weigh = (model: Model, signs: Signs): number =>
  Object.entries(signs).reduce(
    (sum, [name, value]) => sum + value * (models[model][name] ?? 0),
    models[model]["base"] ?? 0,
  );

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Likelihoods and scores are fourth roots of chances, so that two digits still tell the unlikely apart. */
const scoreOf = (chance: number): number => chance ** 0.25;

/** What else is known of a guess in code that has just been written: its family and its rule count differently there. */
export const freshTraits = ([family, rule]: readonly string[]): string[] => [
  "fresh",
  `fresh ${family}`,
  `fresh ${rule}`,
];

/**
 * Of a guess with these traits: from the chance that it is the fix, if its line is the faulty one. Tests soon catch a
 * slip of the hand, so the mistakes of fresh code are not those of code that has shipped. `freshness` is from 0 to 1.
 */
export function likelihoodOf(traits: readonly string[], freshness = 0): number {
  const sumOf = (some: readonly string[]): number => some.reduce((sum, trait) => sum + (models.edits[trait] ?? 0), 0);
  const shipped = weigh("edits", {}) + sumOf(traits);
  return scoreOf((1 - freshness) * chanceOf(shipped) + freshness * chanceOf(shipped + sumOf(freshTraits(traits))));
}

/** The scores of some lines of which one is faulty, from the logs of their odds. */
export function scoresOf(logOdds: readonly number[]): number[] {
  const most = logOdds.reduce((best, one) => Math.max(best, one), -Infinity);
  const total = logOdds.reduce((sum, one) => sum + Math.exp(one - most), 0);
  return logOdds.map((one) => scoreOf(Math.exp(one - most) / total));
}

/** Whether a patch's signals are those of a usual slip with no real rival. Looseness of the tests is not held against that. */
export const isPlainSlip = ({ merit = -Infinity, rivalry = 0 }: Signs): boolean =>
  merit > Math.log(0.45) && rivalry < 0.3;
