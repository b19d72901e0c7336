// How often a patch that passes is right, from the runs of `dbg fix` that observe.mjs has kept.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { essenceFor, fixedText } from "./corpus.mjs";
import { seenIn } from "./lines.mjs";
import { fitChance, weigh } from "./regression.mjs";

const PENALTY = 1;

/** Of the patches above the line, this share is right. Slips are easier, and must not carry real bugs over it. */
const WANTED = { all: 0.9, real: 0.85 };

/** The middle of what studies find of agents' patches that pass their tests: a sixth to two fifths are wrong. */
const WRITTEN_RIGHT = 0.72;

/** The signs that are weighed. `rivalry` says much the same as `looseness`, and only decides ties and plain slips. */
const WEIGHED = [
  "merit",
  "suspicion",
  "witnesses",
  "breadth",
  "looseness",
  "elsewhere",
  "alone",
  "added",
  "removed",
  "bluntness",
];

/** Those that any patch has, whoever wrote it. */
const OF_ANY_PATCH = ["suspicion", "witnesses"];

/** @typedef {import("./corpus.mjs").Bug} Bug */
/** @typedef {{ bug: Bug, key: string, diff: string, signs: Record<string, number>, isRight: boolean | undefined }} Patch */

/**
 * The patch with which a bug's command passed, if there is one. It is right if it reads as the real fix does, or if
 * the bug's `labels.json` says so under its key.
 * @type {(bug: Bug) => Patch[]}
 */
export function patchOf(bug) {
  const { remedy, confidence } = seenIn(bug, "fix")?.proposal ?? {};
  if (!confidence?.signals || !remedy.checks.every(({ passed }) => passed)) return [];
  return [{ bug, signs: confidence.signals, ...judged(bug, remedy.patch.diff) }];
}

/** @type {(bug: Bug, diff: string) => Pick<Patch, "key" | "diff" | "isRight">} */
export function judged(bug, diff) {
  const key = createHash("sha256").update(diff).digest("hex").slice(0, 8);
  const labels = path.join(bug.folder, "labels.json");
  const label = fs.existsSync(labels) ? JSON.parse(fs.readFileSync(labels, "utf8"))[key] : undefined;
  return { key, diff, isRight: label ?? (isRealFix(bug, diff) || undefined) };
}

/** @type {(bug: Bug, diff: string) => boolean} */
function isRealFix(bug, diff) {
  const [file, another] = Object.keys(bug.lines);
  if (another || diff.match(/^\+\+\+ .*/gm)?.join() !== `+++ b/${file}`) return false;
  const before = fs.readFileSync(path.join(bug.folder, "project", file), "utf8");
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-fit-"));
  try {
    fs.cpSync(path.join(bug.folder, "project", file), path.join(copy, file));
    execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: copy, input: diff });
    const essenceOf = essenceFor(before, fixedText(bug, file));
    return essenceOf(fs.readFileSync(path.join(copy, file), "utf8")) === essenceOf(fixedText(bug, file));
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
}

/** @type {(values: Record<string, number>, names: string[]) => Record<string, number>} */
const pick = (values, names) => Object.fromEntries(names.map((name) => [name, values[name] ?? 0]));

/** @type {(patches: Patch[], names?: string[]) => Record<string, number>} */
const fit = (patches, names = WEIGHED) =>
  fitChance(
    patches.map(({ signs, isRight }) => ({ signs: pick(signs, names), isRight: isRight === true, weight: 1 })),
    PENALTY,
  );

/** Slips are tasks that share nothing, so they are left out a tenth at a time. */
const groupOf = ({ bug, key }) => (bug.slip ? parseInt(key, 16) % 10 : bug.project);

/**
 * Also gives each patch with the odds that it gets from a fit without its project. The line is set on those.
 * @param {Patch[]} patches
 */
export function fitConfidence(patches) {
  const without = new Map(
    [...new Set(patches.map(groupOf))].map((group) => [group, fit(patches.filter((one) => groupOf(one) !== group))]),
  );
  const foretold = patches
    .map((one) => ({ ...one, odds: weigh(without.get(groupOf(one)), one.signs) }))
    .sort((a, b) => b.odds - a.odds);
  const isAmple = (some, share) => some.filter(({ isRight }) => isRight).length >= share * some.length;
  const last = foretold.findLast((_one, index) => {
    const above = foretold.slice(0, index + 1);
    return (
      isAmple(above, WANTED.all) &&
      isAmple(
        above.filter(({ bug }) => !bug.slip),
        WANTED.real,
      )
    );
  });
  const confidence = fit(patches);

  const shared = pick(
    fit(
      patches.filter(({ bug }) => !bug.slip),
      OF_ANY_PATCH,
    ),
    OF_ANY_PATCH,
  );
  const real = patches.filter(({ bug, isRight }) => !bug.slip && isRight);
  const usual = real.reduce((sum, { signs }) => sum + weigh(shared, signs), 0) / real.length;
  const written = { base: Math.log(WRITTEN_RIGHT / (1 - WRITTEN_RIGHT)) - usual, ...shared };
  return { confidence, written, line: { base: Math.max(0, last?.odds ?? 0) }, foretold };
}
