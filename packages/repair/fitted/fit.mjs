// Makes weights.json from a corpus of real fixes. docs/internals/benchmarks.md describes the corpus and the method.
//
// Usage: node packages/repair/fitted/fit.mjs CORPUS [edits] [lines] [runs] [flow]
//
//   edits  which edits people make, from every small fix
//   lines  which signs mark the faulty line, from the coverage of each bug that can be run
//   runs   the order of suspects once edits have been tried, and the confidence, from a run of `dbg fix` on each
//   flow   what a recorded run adds to that order, from a run of `dbg locate` on each
//
// Build before each step, as it runs dbg with the weights of those before it. What dbg saw of a bug is kept in that
// bug's folder, in `*.seen`: delete those to run it again. The corpus's code is run, so do this with no network.
import { execFile } from "node:child_process";
import fs from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { isPlainSlip } from "../dist/index.js";
import { fitConfidence, patchOf } from "./confidence.mjs";
import { bugsIn, isKeptBack } from "./corpus.mjs";
import { fitEdits, guessesOn, thinned } from "./edits.mjs";
import { flowLinesOf, isLocated, labelled, linesOf, seenIn } from "./lines.mjs";
import { fitChoice } from "./regression.mjs";

const FILE = path.join(import.meta.dirname, "weights.json");
const PENALTY = { lines: 8, suspects: 3, flow: 5 };

/** A smaller weight changes nothing that shows. */
const LEAST_WEIGHT = 0.05;

const STEPS = {
  edits(bugs) {
    const guesses = bugs.filter(({ small }) => small).map((bug) => thinned(guessesOn(bug)));
    console.log(
      `A family guesses ${guesses.filter((some) => some.some(({ isRight }) => isRight)).length} of ${guesses.length} fixes.`,
    );
    return { edits: fitEdits(guesses.flat()) };
  },

  async lines(bugs) {
    const real = bugs.filter(({ command, slip }) => command && !slip);
    await observe(real, "coverage");
    const groups = real.map(linesOf);
    const lines = fitChoice(groups, PENALTY.lines);
    console.log(
      `${groups.filter((group) => isLocated(group, lines)).length} of the ${groups.length} fitted bugs are located.`,
    );
    return { lines };
  },

  async runs(bugs) {
    const runnable = bugs.filter(({ command }) => command);
    await observe(runnable, "fix");
    const groups = runnable.flatMap((bug) => (bug.slip ? [] : [labelled(bug, seenIn(bug, "fix")?.suspects ?? [])]));
    const patches = runnable.flatMap(patchOf);
    for (const { bug, key, diff } of patches.filter(({ isRight }) => isRight === undefined))
      console.log(`Taken for wrong until ${bug.folder}/labels.json says "${key}": true or false\n${diff}`);
    const { foretold, ...weights } = fitConfidence(patches);
    console.log("With its project left out of the fit, a patch is right:");
    for (const [kind, slip] of [
      ["real bugs", false],
      ["slips", true],
    ]) {
      const [above, below] = [true, false].map((isAbove) => {
        const some = foretold.filter(
          ({ bug, odds, signs }) =>
            Boolean(bug.slip) === slip && (odds >= weights.line.base || isPlainSlip(signs)) === isAbove,
        );
        return `${some.filter(({ isRight }) => isRight).length} of ${some.length}`;
      });
      console.log(`  on ${kind}, in ${above} above the line, and in ${below} below it`);
    }
    return { suspects: fitChoice(groups, PENALTY.suspects), ...weights };
  },

  async flow(bugs) {
    const real = bugs.filter(({ command, slip }) => command && !slip);
    await observe(real, "locate");
    return { flow: fitChoice(real.map(flowLinesOf), PENALTY.flow) };
  },
};

const [corpus = "", ...steps] = process.argv.slice(2);
if (!fs.existsSync(corpus) || steps.length === 0 || !steps.every((step) => Object.hasOwn(STEPS, step))) {
  console.error("Usage: node packages/repair/fitted/fit.mjs CORPUS [edits] [lines] [runs] [flow]");
  process.exit(2);
}
for (const step of steps) {
  const fitted = await STEPS[step](bugsIn(corpus).filter((bug) => !isKeptBack(bug)));
  const models = Object.entries(fitted).map(([name, weights]) => {
    const kept = Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT);
    const sorted = kept.sort(([one], [other]) => one.localeCompare(other, "en"));
    return [name, Object.fromEntries(sorted.map(([sign, weight]) => [sign, Number(weight.toFixed(2))]))];
  });
  const all = { ...JSON.parse(fs.readFileSync(FILE, "utf8")), ...Object.fromEntries(models) };
  fs.writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
}

/** Runs dbg on the bugs of which nothing is kept yet, one to a core. */
async function observe(bugs, stage) {
  const waiting = bugs.filter((bug) => !seenIn(bug, stage)).values();
  const script = path.join(import.meta.dirname, "observe.mjs");
  const work = async () => {
    for (const { folder } of waiting) await promisify(execFile)(process.execPath, [script, folder, stage]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
