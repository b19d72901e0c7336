import { redactText } from "@dbg/core";
import { fileProposal, newProposalId, saveProposal, stillApplies } from "@dbg/proposal";
import type { LogOutcome, Proposal, ProposalStore } from "@dbg/proposal";
import { ensureStateDir, relativeName, type Project } from "@dbg/runner";
import type { Read } from "../conclude.js";
import { executionsOf, idOf, IMPACTS, iso, type Finding, type Observations } from "../detect/detector.js";
import { explainerFor } from "../explain.js";
import type { ResolvedOptions } from "../options.js";
import { hash } from "../tally/tally.js";
import { overall } from "./confidence.js";
import { outcomeOf } from "./outcome.js";
import { isAbout, isSame, subjectOf, type Past, type Subject } from "./subject.js";
import type { ProposalInput } from "./input.js";
import { analysisOf, titleOf } from "./write.js";

/** The rest wait for the next run. */
const MOST_NEW = 50;
const MOST_FIXES = 3;

/** A rejected proposal is made again once its count is so many times what it was. */
const GROWTH = 2;

const METHOD =
  "The weighted mean of five parts, each worked out from the evidence that it names. It is not calibrated.";

/** Given an error's text, gives what the loop makes of it. */
export type Fixer = (reportedError: string) => Promise<Proposal>;

export interface Proposed {
  id: string;
  /** Of its Markdown, relative to the project. */
  path: string;
  confidence: number;
  title: string;
  status: Proposal["status"];
  /** `quiet`: it was decided on, and nothing has changed since. */
  change: "created" | "updated" | "quiet";
  hasPatch: boolean;
  outcome: LogOutcome | null;
}

export interface Proposing
  extends Pick<ResolvedOptions, "project" | "fix" | "signal">, Pick<Read, "past" | "now" | "answers"> {
  store: ProposalStore;
  observed: Observations;
  secrets: readonly string[];
}

/**
 * Writes into each accepted proposal what the logs say of it now. An outcome outlasts the logs that showed it.
 * What ends an error after a later proposal was accepted is that one.
 */
export async function recordOutcomes({ store, project, observed }: Proposing): Promise<Proposed[]> {
  const recorded = [];
  for (const accepted of observed.accepted) {
    const { proposal } = accepted;
    const known = proposal.analysis.outcome;
    const seen = outcomeOf(accepted, observed);
    const isSuperseded = observed.accepted.some(
      ({ mark, subject }) => mark > accepted.mark && isSame(subject, accepted.subject),
    );
    if (known && known.status !== "waiting" && seen.status === "waiting") continue;
    if (known?.status === "recurred" && isSuperseded) continue;
    proposal.analysis.outcome = seen;
    await store.update(proposal.id, { record: proposal });
    recorded.push(filed(proposal, "updated", project));
  }
  return recorded;
}

/** One proposal for each thing that was found: a new one, or the one that an earlier run made, brought up to date. */
export async function propose(findings: readonly Finding[], proposing: Proposing): Promise<Map<Finding, Proposed>> {
  const { store, project, observed, past, fix, answers, signal } = proposing;
  const proposed = new Map<Finding, Proposed>();
  if (findings.length === 0) return proposed;
  const explain = await explainerFor(project.root, signal);
  let fixes = 0;
  let created = 0;

  for (const finding of findings) {
    if (proposed.has(finding)) continue;
    const same = findings.filter(
      (other) => other !== finding && other.isOfFault && finding.isOfFault && other.faults[0] === finding.faults[0],
    );
    const subject = subjectOf(finding, observed.faults, executionsOf(finding.service).all);
    const earlier = past.find((one) => isAbout(one.subject, finding));
    const done = (result: Proposed): void => [finding, ...same].forEach((one) => proposed.set(one, result));
    if (earlier && staysQuiet(earlier, finding, subject)) {
      done(filed(earlier.proposal, "quiet", project));
      continue;
    }

    const open = earlier && isUndecided(earlier.proposal) ? earlier.proposal : undefined;
    if (!open && created++ >= MOST_NEW) continue;
    const [fault] = finding.faults;
    const explanation = await explain(finding.service.name, fault);
    const kept = await ifCurrent(open, project);
    const mayFix = fix && fault && finding.isOfFault && explanation.location && !kept?.remedy && fixes++ < MOST_FIXES;
    const given = [finding, ...same].map((one) => answers?.get(idOf(one))).find(Boolean);
    const run = mayFix ? await fix(fault.sample.stack) : kept?.remedy ? undefined : given;
    const shown = run ? await ifCurrent(run, project) : kept;
    const remedy = shown?.outcome === "fixed" ? shown.remedy : null;
    const patchConfidence = (shown === open ? open?.analysis.options[0]?.confidence : shown?.confidence?.value) ?? 0;
    const input: ProposalInput = {
      id: open?.id ?? newProposalId(),
      findings: [finding, ...same],
      subject,
      explanation,
      reproduced: shown ? { ...shown, remedy, patchConfidence } : null,
      observed,
      past,
    };
    const notes = [
      ...(run && !isReproduced(run) ? [`No patch was sought: ${run.title}.`] : []),
      ...(open?.remedy && !remedy ? ["Its earlier patch was dropped, since the code has changed."] : []),
    ];
    const record = recordOf(input, shown, notes, open?.createdAt, proposing);

    // Someone may have decided on it while the loop ran, and an accepted patch must stay as it is.
    const stored = await store.exclusively(async () => {
      const { proposal: now, journal } = (open && (await store.get(open.id))) ?? {};
      if (now && (!isUndecided(now) || journal?.pending)) return now;
      await (now ? store.update(now.id, { record }) : saveProposal(store, record, { actor: "dbg analyze" }));
      return { ...record, status: now?.status ?? record.status };
    });
    done(filed(stored, open ? "updated" : "created", project));
  }
  return proposed;
}

/** One that was rolled back waits for a decision again. */
const isUndecided = ({ status }: Proposal): boolean => status === "open" || status === "rolled_back";

const isReproduced = ({ outcome, plan, failure }: Proposal): boolean =>
  outcome !== "not_reproduced" && outcome !== "not_failing" && !plan && failure !== null;

/** The loop's answer, if it showed the error and its patch, where it has one, fits today's code. */
async function ifCurrent(answer: Proposal | undefined, { root }: Project): Promise<Proposal | undefined> {
  if (!answer || !isReproduced(answer)) return undefined;
  return !answer.remedy || (await stillApplies(answer.remedy.patch, root)) ? answer : undefined;
}

function staysQuiet({ proposal, subject: then }: Past, { pattern }: Finding, now: Subject): boolean {
  const { status, analysis } = proposal;
  if (status === "accepted") return analysis.outcome?.status !== "recurred";
  const isGraver = IMPACTS.indexOf(pattern.impact) < IMPACTS.indexOf(analysis.patterns[0].impact);
  return status === "rejected" && !isGraver && (now.rise !== null || now.count < GROWTH * then.count);
}

function recordOf(
  input: ProposalInput,
  shown: Proposal | undefined,
  notes: string[],
  createdAt: string | undefined,
  { project, now, secrets }: Proposing,
): Proposal {
  const hidden = <T>(value: T): T =>
    JSON.parse(
      JSON.stringify(value, (key, inner: unknown) =>
        typeof inner === "string" && key !== "file" && key !== "service" ? redactText(inner, secrets) : inner,
      ),
    ) as T;
  const { id, subject, reproduced } = input;
  const analysis = hidden(analysisOf(input, now));
  const { location } = analysis;
  return {
    failure: null,
    suspects: location ? [{ ...location, score: 1, reasons: ["the logged error is thrown here"] }] : [],
    hypotheses: [],
    tried: [],
    iterations: 0,
    stoppedBy: null,
    durationMs: 0,
    ...shown,
    stale: undefined,
    schemaVersion: 1,
    id,
    project: project.root,
    origin: { kind: "logs", command: shown?.origin.command ?? [], cwd: project.cwd },
    fingerprint: hash(JSON.stringify([subject.kind, subject.service, subject.place, subject.wordings[0]])).toString(16),
    createdAt: createdAt ?? iso(Date.now()),
    status: "open",
    outcome: reproduced?.remedy ? "fixed" : "unfixed",
    title: hidden(titleOf(input)),
    remedy: reproduced?.remedy ?? null,
    alternatives: reproduced?.remedy ? (shown?.alternatives ?? []) : [],
    confidence: {
      value: overall(analysis.parts),
      basis: "from the logs, in five parts",
      method: METHOD,
      calibrated: false,
    },
    notes: [...notes, ...(shown?.notes ?? []).filter((note) => !notes.includes(note))],
    analysis,
  };
}

function filed(proposal: Proposal, change: Proposed["change"], project: Project): Proposed {
  const { id, title, status, remedy, confidence, analysis } = proposal;
  const path = relativeName(project.root, fileProposal(proposal, ensureStateDir(project)));
  const outcome = analysis?.outcome ?? null;
  return { id, path, confidence: confidence?.value ?? 0, title, status, change, hasPatch: remedy !== null, outcome };
}
