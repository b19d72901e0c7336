import {
  createPatch,
  digestOfPatch,
  type Attempt,
  type Confidence,
  type Patch,
  type Remedy,
  type Strategy,
} from "@dbg/proposal";
import { confirm, type Verdict } from "../confirm.js";
import type { Reproduction } from "../detect.js";
import { codeAround } from "../report/suspects.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";
import type { Solution } from "../solution.js";
import { strategyOfDraft } from "../strategy.js";
import type { Draft } from "./author.js";
import { failureText } from "./brief.js";
import { brokenRule, withoutTests } from "./rules.js";

const METHOD =
  "Not calibrated: a fixed value for a model's or an agent's patch that passes every check. Read the diff.";
const CONVENTIONAL = 0.7;

export interface Judged extends Pick<Attempt, "outcome" | "detail" | "diff" | "strategy"> {
  solution: Solution | null;
}

export const patchOf = (changes: Changes, { snapshot }: Run): Patch =>
  createPatch(
    Array.from(changes, ([file, after]) => ({ file, before: snapshot.read(file), after })),
    snapshot.project,
  );

/** Reads a draft for broken rules, and then puts it to the user's own command. */
export async function judge(
  draft: Draft,
  proposer: string,
  reproduction: Reproduction,
  findings: Findings,
  run: Run,
): Promise<Judged> {
  const { changes } = draft;
  const broken = brokenRule(changes, findings, reproduction.first, run);
  const patch = patchOf(changes, run);
  const [{ diff }, strategy] = [patch, strategyOfDraft(patch, draft.strategy, findings)];
  const digest = digestOfPatch(patch);
  if (run.options.lessons?.find((lesson) => lesson.digest === digest)?.verdict === "rejected") {
    return { outcome: "refused", detail: "a person has rejected this very patch", diff, strategy, solution: null };
  }
  if (broken) return { outcome: "refused", detail: broken, diff, strategy, solution: null };

  // A new test file could change what the old tests see, so the source must mend the failure without it.
  const source = withoutTests(changes, findings);
  const alone = source.size < changes.size ? await confirm(source, reproduction, run, { twice: false }) : null;
  const verdict = alone && alone.mends !== "all" ? alone : await confirm(changes, reproduction, run, { twice: true });
  const checks = verdict.checks.map(({ detail }) => detail).join("; ");
  if (verdict.mends === "unknown")
    return { outcome: "failed", detail: "the budget ended before it was verified", diff, strategy, solution: null };
  const detail = verdict.seen && !verdict.seen.passed ? `${checks}\n${failureText(verdict.seen)}` : checks;
  if (verdict.mends === "nothing") return { outcome: "failed", detail, diff, strategy, solution: null };

  const isWhole = verdict.mends === "all";
  const kept = verdict === alone ? source : changes;
  const remedy = remedyOf(patchOf(kept, run), { proposer, strategy, claim: draft.claim }, verdict, findings, run);
  return {
    outcome: isWhole ? "passed" : "partial",
    detail,
    diff,
    strategy,
    solution: { changes: kept, remedy, isWhole, confidence: confidenceIn(isWhole, proposer) },
  };
}

function confidenceIn(isWhole: boolean, proposer: string): Confidence {
  const basis = isWhole
    ? `not calibrated, as the ${proposer.replace("+search", "")} wrote it`
    : "it mends only some of the failing tests";
  return { value: isWhole ? CONVENTIONAL : CONVENTIONAL / 2, basis, method: METHOD, calibrated: false };
}

function remedyOf(
  patch: Patch,
  said: { proposer: string; strategy: Strategy; claim: string | undefined },
  { checks }: Verdict,
  { codebase }: Findings,
  { snapshot }: Run,
): Remedy {
  const { proposer, strategy, claim } = said;
  const changed =
    patch.files.find(({ file, change }) => change !== "create" && codebase.whyFixed(file) !== "a test") ??
    patch.files[0];
  const [hunk] = changed?.hunks ?? [];
  const place = {
    file: changed?.file ?? "",
    line: Math.max(1, (hunk?.oldStart ?? 1) + (hunk?.lines.findIndex((line) => /^[-+]/.test(line)) ?? 0)),
  };
  const code = codeAround(place, snapshot);
  const text = code.find(({ line }) => line === place.line)?.text ?? "";
  const author = proposer.replace("+search", "");
  return {
    // Its words are not verified, and say whose they are.
    claim: claim
      ? `the ${author} says: ${claim}`
      : `the ${author} changed ${patch.files.map(({ file }) => file).join(", ")}`,
    cause: {
      ...place,
      column: text.length - text.trimStart().length + 1,
      length: Math.max(1, text.trim().length),
      code,
    },
    patch,
    proposer,
    strategy,
    family: "written",
    checks,
  };
}
