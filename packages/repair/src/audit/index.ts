import type { FileChange } from "@dbg/runner";
import { uniqBy } from "es-toolkit";
import { isSubsequence } from "../collections.js";
import { bluntEdits } from "./blunt-edits.js";
import { Change, type FileRole, type Finding, type Surroundings } from "./change.js";
import { changedSettings } from "./changed-settings.js";
import { changedTests } from "./changed-tests.js";
import { followedTests } from "./followed-tests.js";
import { rigging } from "./rigging.js";
import { specialCases } from "./special-cases.js";
import { directives, suppressions } from "./suppressions.js";
import { only, tokensOf } from "./tokens.js";

export type { Finding } from "./change.js";

export interface Audit {
  files: (FileChange & { role: FileRole })[];
  findings: Record<"tests_kept" | "settings_kept" | "no_rigging" | "no_special_cases" | "no_suppressions", Finding[]>;
  /** Changed settings that weaken nothing by their words. Only a run with the `originals` shows them harmless. */
  editedSettings: Finding[];
  /** The changed tests and settings as they were, except that tests follow what the source has renamed. */
  originals: ReadonlyMap<string, Buffer | null>;
  /** Every new comment that silences a checker, whether or not the command runs that. */
  directives: Finding[];
  /** Edits to the source that a passing test cannot vouch for. */
  blunt: Finding[];
  /** The names and words that the changed source had, and now has nowhere. */
  retired: ReadonlySet<string>;
  /** Whether all that is found in the tests is code that was changed or removed, and no trick that runs cannot show. */
  onlyRewritesTests: boolean;
  /** Whether it takes code out of the tests, and puts none in. */
  onlyDropsTests: boolean;
  /** The files of tests that follow a name or a path which the source has changed. They cannot pass on the old source. */
  followers: string[];
  /** The tests that have a new name, old to new. */
  titles: (readonly [string, string])[];
}

/** Reads a change for the ways in which a command can be made to pass without mending anything. It runs nothing. */
export function audit(changes: readonly FileChange[], around: Surroundings): Audit {
  const change = new Change(changes, around);
  const settings = changedSettings(change);
  const followed = followedTests(change);
  const originals = new Map(settings.originals);
  for (const { file, before } of change.withRole("test", "snapshot")) originals.set(file, before);
  for (const { changed, runnable } of followed)
    if (runnable) originals.set(changed.file, null).set(runnable.file, Buffer.from(runnable.text));
  const inTests = distinct(changedTests(change, followed));
  return {
    files: change.files.map(({ file, before, after, role }) => ({ file, before, after, role })),
    findings: {
      tests_kept: inTests,
      settings_kept: distinct(settings.weakened),
      no_rigging: distinct(rigging(change)),
      no_special_cases: distinct(specialCases(change)),
      no_suppressions: distinct(suppressions(change)),
    },
    editedSettings: settings.edited,
    directives: distinct(directives(change.code)),
    blunt: bluntEdits(change),
    retired: retiredWords(change),
    onlyRewritesTests: inTests.every(({ before }) => before !== undefined),
    onlyDropsTests: change
      .withRole("test")
      .every(({ file, old, now }) => isSubsequence(tokensOf(now.text, file), tokensOf(old.text, file))),
    followers: followed.flatMap(({ runnable }) => runnable?.file ?? []),
    originals,
    titles: followed.flatMap(({ titles }) => titles),
  };
}

function retiredWords({ code }: Change): Set<string> {
  const wordsOf = (side: "old" | "now"): string[] =>
    code.flatMap(({ file, [side]: { text } }) => only("code", text, file).match(/[\w$]{4,}/g) ?? []);
  const kept = new Set(wordsOf("now"));
  // Only what is written as a name is: a plain word may be in a test by chance.
  return new Set(wordsOf("old").filter((word) => !kept.has(word) && /[a-z][A-Z]|[^_]_[^_]/.test(word)));
}

const distinct = (findings: Finding[]): Finding[] =>
  uniqBy(findings, ({ file, line, message }) => `${file}:${line} ${message}`);
