import type { TestResult, Trial, TrialOutcome } from "@dbg/runner";
import type { Build } from "../build/places.js";
import { weave } from "../build/weave.js";
import { instrumentation, type Candidate } from "../candidate.js";
import type { Reach } from "../locate/reach.js";
import { atom } from "../syntax/phrase.js";
import { decidedBy, isGuard, type Decision } from "./decision.js";
import { OVERFLOW_SLOT, SLOTS_PER_ROW, TRIAL_SITE } from "./dialects/dialect.js";
import { termsAt, type Terms } from "./terms.js";

const MOST_TESTS = { failing: 8, passing: 30 };

/** One run of a test, with a decision forced one way or, for null, left alone. */
export interface Take {
  readonly test: TestResult;
  readonly forced: boolean | null;
  readonly passed: boolean;
  /** The distinct states in which the decision was made, as the recorder writes them. */
  readonly rows: readonly string[];
  /** Whether no pass went unrecorded. */
  readonly isWhole: boolean;
}

export interface Recorded {
  readonly decision: Decision;
  readonly terms: Terms;
  readonly takes: readonly Take[];
}

/** A build and its trials, which record the values in scope at some decisions, and how to read their outcomes. */
export interface Recording {
  readonly build: Build;
  readonly trials: readonly Trial[];
  readonly tests: readonly TestResult[];
  read(outcomes: readonly TrialOutcome[]): Recorded[];
}

/** Each test that reaches a decision is run with it left alone, and forced each way. */
export function recordingOf(decisions: readonly Decision[], reach: Reach): Recording {
  const sites = decisions.map((decision) => {
    const terms = termsAt(decision);
    const ways = isGuard(decision) ? [null, false] : [null, false, true];
    return { decision, terms, variants: ways.map((forced) => ({ forced, change: noting(decision, terms, forced) })) };
  });
  const recorders = decisions.map(({ source, dialect }) => {
    const end = source.text.length;
    return [source, [{ start: end, end, open: dialect.recorder, close: "" }]] as const;
  });
  const changes = sites.flatMap(({ variants }) => variants.map(({ change }) => change));
  const { build, picks } = weave(changes, reach.places, new Map(recorders));

  const planned = sites.flatMap(({ decision, variants }) =>
    testsOf(decision, reach).flatMap((test) =>
      variants.flatMap(({ forced, change }) => (picks.has(change) ? { decision, test, forced, change } : [])),
    ),
  );
  return {
    build: new Map([...reach.build, ...build]),
    trials: planned.map(({ change, test }, index) => ({
      picks: [...(picks.get(change) ?? []), [TRIAL_SITE, index + 1]],
      tests: [test.id],
    })),
    tests: [...new Set(planned.map(({ test }) => test))],
    read: (outcomes) =>
      sites.map(({ decision, terms }) => ({
        decision,
        terms,
        takes: planned.flatMap((plan, index) => {
          const { passed = [], failed = [], values } = outcomes[index] ?? {};
          if (plan.decision !== decision || !values || passed.length + failed.length === 0) return [];
          const { test, forced } = plan;
          const isWhole = !values.has(OVERFLOW_SLOT);
          return { test, forced, passed: passed.length > 0, rows: rowsIn(values), isWhole };
        }),
      })),
  };
}

function noting(decision: Decision, { operands, predicates }: Terms, forced: boolean | null): Candidate {
  const { source, dialect, node } = decision;
  const condition = isGuard(decision) ? source.language.tables.booleans[0] : node.text;
  const edit = decidedBy(decision, atom(dialect.note(condition, forced, operands, predicates)));
  return instrumentation(source, [edit], "recording");
}

/** Of many tests, some from all over the suite. */
function testsOf({ node }: Decision, reach: Reach): TestResult[] {
  return (["failing", "passing"] as const).flatMap((group) => {
    const tests = reach.of(node)[group].filter(({ spawned }) => !spawned);
    const share = Math.min(1, MOST_TESTS[group] / tests.length);
    return tests.filter((_test, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
  });
}

function rowsIn(values: ReadonlyMap<number, string>): string[] {
  const rows: string[] = [];
  for (let first = SLOTS_PER_ROW; values.has(first); first += SLOTS_PER_ROW) {
    let row = "";
    // The probe shows a string in quotes.
    for (let slot = first; values.has(slot); slot++) row += values.get(slot)?.slice(1, -1) ?? "";
    rows.push(row);
  }
  return rows;
}
