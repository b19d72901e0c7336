import path from "node:path";
import { executionLog, redactText } from "@dbg/core";
import type { LogPattern, Proposal } from "@dbg/proposal";
import { ensureStateDir, secretsIn, trimState } from "@dbg/runner";
import { executionsOf, idOf, iso, type Finding, type Observations } from "./detect/detector.js";
import { detect } from "./detect/index.js";
import { faultsIn, maskSecrets } from "./group/faults.js";
import type { ResolvedOptions } from "./options.js";
import type { Accepted, Past } from "./propose/subject.js";
import { propose, recordOutcomes, type Proposed } from "./propose/propose.js";
import { doubtAbout, isInDoubt, type Account } from "./read/account.js";
import { secretsOfTally } from "./tally/stored.js";
import { DAY_MS, type Tally } from "./tally/tally.js";

const MOST_PATTERNS = 200;
const MOST_DOUBTS = 10;

/** The keys are those of `dbg analyze --json`. */
export interface Analysis {
  summary: Account & {
    agents: number;
    total_executions: number;
    total_errors: number;
    /** Of the records in the window. Null if it holds none. */
    time_range: { start: string; end: string } | null;
    window: { start: string; end: string };
    records_outside_window: number;
    /** The files that may hold failures which were not seen. `notes` says why. */
    files_in_doubt: number;
  };
  /** The gravest first. `id` is the same for the same pattern in a later run. */
  patterns: (LogPattern & { id: string; proposal: string | null })[];
  /** Those that were made or brought up to date, accepted ones with their outcome among them. */
  proposals: Proposed[];
  /** Those that were decided on, and whose pattern has not changed. */
  quiet: Proposed[];
  notes: string[];
}

export interface Read {
  tally: Tally;
  account: Account;
  baselines: Observations["baselines"];
  past: Past[];
  accepted: Accepted[];
  now: number;
  /** What the loop has made of some patterns, by their ids. */
  answers?: ReadonlyMap<string, Proposal> | undefined;
  /** Told of the finding behind each pattern. */
  onFinding?: (finding: Finding) => void;
}

/** From what was read to patterns and proposals. */
export async function conclude(read: Read, options: ResolvedOptions): Promise<Analysis> {
  const { tally, account, baselines, accepted, now } = read;
  const { project, store, thresholds } = options;
  const secrets = secretsOfTally(tally, secretsIn([project.root]));
  maskSecrets(tally, secrets);
  const observed: Observations = { tally, faults: faultsIn(tally), thresholds, baselines, accepted };
  const all = detect(observed);
  const findings = all.slice(0, MOST_PATTERNS);
  const proposing =
    store && options.proposals !== false ? { ...read, ...options, store, observed, secrets, now } : undefined;
  const outcomes = proposing ? await recordOutcomes(proposing) : [];
  const proposed = proposing && (await propose(findings, proposing));

  const written = [...new Map([...(proposed?.values() ?? []), ...outcomes].map((one) => [one.id, one])).values()];
  const executions = Array.from(tally.services.values(), (service) => executionsOf(service));
  const agents = [...tally.services.values()].filter(({ slots, metrics }) => slots.size + metrics.size > 0).length;
  const doubted = account.understood.filter(isInDoubt);
  const hidden = <T extends string | null>(text: T): T => (text && redactText(text, secrets)) as T;
  return {
    summary: {
      agents,
      total_executions: executions.reduce((sum, { all: count }) => sum + count, 0),
      total_errors: executions.reduce((sum, { failures }) => sum + failures, 0),
      time_range: tally.inside.count > 0 ? { start: iso(tally.inside.first), end: iso(tally.inside.last) } : null,
      window: { start: iso(Math.max(0, now - options.windowMs)), end: iso(now) },
      records_outside_window: tally.outside.count,
      files_in_doubt: doubted.length,
      ...account,
    },
    patterns: findings.map((finding) => {
      const { pattern } = finding;
      read.onFinding?.(finding);
      return {
        ...pattern,
        message: hidden(pattern.message),
        detail: hidden(pattern.detail),
        id: idOf(finding),
        proposal: proposed?.get(finding)?.id ?? null,
      };
    }),
    proposals: written.filter(({ change }) => change !== "quiet"),
    quiet: written.filter(({ change }) => change === "quiet"),
    notes: [
      ...doubted.slice(0, MOST_DOUBTS).map((file) => hidden(doubtAbout(file))),
      ...notesOn(tally, now),
      ...(all.length > findings.length ? [`Only the first ${MOST_PATTERNS} of ${all.length} patterns are given.`] : []),
    ],
  };
}

function notesOn({ inside, outside, undated, ungrouped, unchecked }: Tally, now: number): string[] {
  const days = Math.ceil((outside.last - outside.first + 1000) / DAY_MS);
  const flags =
    outside.last > now || outside.first > now
      ? `--now ${iso(outside.last)} --days ${days}`
      : `--days ${Math.ceil((now - outside.first) / DAY_MS)}, or --now ${iso(outside.last)}`;
  return [
    inside.count === 0 &&
      outside.count > 0 &&
      `The window holds no record, but the files hold ${outside.count}, from ${iso(outside.first)} to ${iso(outside.last)}. To see them, pass ${flags}.`,
    inside.count > 0 &&
      outside.last > now &&
      `Some records are later than the window's end, up to ${iso(outside.last)}. To see them, pass --now. A time without a zone is read as local.`,
    undated > 0 && `Records with no date are dated by their file or their arrival: ${undated}.`,
    ungrouped > 0 &&
      `There are too many different errors to keep: ${ungrouped} rare failures count only towards error rates.`,
    unchecked > 0 && `${unchecked} failures were past the limit for spotting one that is written to two files.`,
  ].filter((note) => note !== false);
}

/** The analyzer's own execution log, which it can read like any other. Without it, an analysis is as good. */
export function logRun(
  { project, paths }: ResolvedOptions,
  beganAt: number,
  analysis?: Analysis,
  error?: unknown,
): void {
  try {
    const log = executionLog({
      agent: "analyzer",
      category: "system",
      dir: path.join(ensureStateDir(project), "logs"),
      onError: () => {},
    });
    const output = analysis && {
      executions: analysis.summary.total_executions,
      patterns: analysis.patterns.length,
      proposals: analysis.proposals.length,
    };
    log.record({ durationMs: Math.round(performance.now() - beganAt), input: { paths }, output, error });
    trimState(project.stateDir, "logs/system/analyzer");
  } catch {
    // The state folder cannot be written.
  }
}
