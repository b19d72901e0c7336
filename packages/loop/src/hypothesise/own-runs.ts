import type { Hypothesis } from "@dbg/proposal";
import { patchedText, probeTag, revertedHunks, withSteps } from "@dbg/repair";
import { failed } from "../observe.js";
import { suspectsAfter } from "../report/suspects.js";
import type { Screened } from "../screen/screened.js";
import { valuesAt } from "../values.js";
import { forceValues } from "./forced-values.js";
import { claimOf } from "./from-edits.js";
import type { Lab, Setup } from "./lab.js";
import { linesOfFailure, settingsFor } from "./settings.js";
import { judged, type Claim } from "./verdict.js";

const MOST_HUNKS = 2;

/** How likely a claim of each kind seems before it is tried. */
const PRIORS = { setting: 0.5, isolation: 0.3 };

interface Plan {
  claim: Claim;
  setup: Setup;
  prior: number;
}

/** The experiments that need runs of their own. One that there is no time for gives an untested claim. */
export async function experimentAlone(results: readonly Screened[], lab: Lab): Promise<Hypothesis[]> {
  const { findings, reproduction, run } = lab;
  const known = new Set(
    results.flatMap(({ candidate, mends }) =>
      mends > 0 || candidate.family === "reverted-hunk" ? candidate.claim : [],
    ),
  );
  // Unchanged code that hangs would use up the time of all the others.
  const unchanged = reproduction.first.limit === null ? [...isolation(lab), ...changedSettings(lab)] : [];
  const plans = [...reversions(known, lab), ...unchanged];
  const tried = await run.inParallel(plans, async ({ claim, setup, prior }) =>
    judged(claim, await lab.try(setup), prior),
  );
  if (!lab.hasTime) return tried;
  const suspects = suspectsAfter(findings, results, undefined, run.snapshot);
  return [...tried, ...(await forceValues(await valuesAt(suspects, findings, reproduction, run), known, lab))];
}

function reversions(known: ReadonlySet<string>, { findings }: Lab): Plan[] {
  return revertedHunks(findings)
    .slice(0, MOST_HUNKS)
    .filter(({ claim }) => !known.has(claim))
    .map((experiment) => {
      const { source, probe, suspicion } = experiment;
      const build = new Map([[source.path, withSteps(source, patchedText(experiment))]]);
      return { claim: claimOf(experiment, findings), setup: { probe, build }, prior: suspicion };
    });
}

function isolation({ reproduction: { first } }: Lab): Plan[] {
  const [test] = failed(first);
  if (!test || first.tests.filter(({ status }) => status !== "skipped").length < 2) return [];
  const text = `"${test.name}" fails because of what another test leaves behind`;
  const probe = probeTag(text);
  const frames = first.failingTests.find(({ name }) => name === test.name)?.symptom.frames;
  const claim: Claim = {
    claim: text,
    prediction: "run alone, it passes",
    experiment: "isolate_test",
    probe,
    causeClass: "state",
    location: frames?.findLast(({ file }) => file === test.file) ?? frames?.[0],
  };
  return [{ claim, setup: { probe, test, isAlone: true }, prior: PRIORS.isolation }];
}

function changedSettings({ findings, reproduction: { first } }: Lab): Plan[] {
  const env = { ...process.env, ...first.processes[0]?.env };
  return settingsFor(linesOfFailure(findings, first.symptom.frames), env).map(({ name, value, subject, location }) => {
    const change = value === undefined ? `${name} unset` : `${name}=${value}`;
    const text = `the failure depends on ${subject}: the code needs ${change}`;
    const probe = probeTag(text);
    const claim: Claim = {
      claim: text,
      prediction: `with ${change}, what fails now passes`,
      experiment: "change_setting",
      probe,
      causeClass: "configuration",
      location,
    };
    return { claim, setup: { probe, env: { [name]: value } }, prior: PRIORS.setting };
  });
}
