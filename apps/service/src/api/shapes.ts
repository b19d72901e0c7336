import type { LogPattern, Proposal } from "@dbg/proposal";
import { z } from "zod";

/** What the API answers with. The OpenAPI document and the page's types both come from here. */

const time = z.string().describe("ISO 8601, in UTC");
const impact = z.enum(["CRITICAL", "HIGH", "MEDIUM", "LOW"]);

export const right = z.enum(["ingest", "read", "approve"]);
export const proposalStatus = z.enum(["open", "accepted", "rejected", "rolled_back"]);
export const runStatus = z.enum(["queued", "running", "done", "failed", "cancelled"]);
export const patternType = z.enum([
  "recurring_error",
  "high_error_rate",
  "rate_limit",
  "performance_degradation",
  "new_error",
  "regressed_error",
  "correlated_errors",
] satisfies LogPattern["type"][]);

export const next = z.string().nullable().describe("The `cursor` of the next page; null on the last.");

const problem = z.object({ code: z.string(), message: z.string(), hint: z.string().nullable() });

export const failure = z.object({ error: problem }).describe("Every error has this form.");

export const session = z.object({
  actor: z.string().describe("Who the audit trail will say acted."),
  rights: z.array(right),
  hasToken: z.boolean(),
});

export const project = z.object({
  name: z.string(),
  kind: z.enum(["work_tree", "git"]).describe("Accepting patches the work tree, or pushes a branch."),
  command: z.array(z.string()).nullable().describe("Without one, no fix can run."),
  analyzedAt: time.nullable(),
  executions: z.number().describe("In the window."),
  errors: z.number(),
  notes: z.array(z.string()).describe("What the last analysis had to add, such as a failure to clone."),
});

export const receipt = z.object({
  records: z.number().describe("How many were read, those outside the window included."),
  outsideWindow: z.number().describe("Too old, or dated in the future. They count towards no pattern."),
  skipped: z.number(),
  firstSkipped: z.object({ line: z.number(), cause: z.string() }).nullable(),
  duplicate: z.boolean().describe("It had been received before, and was not counted again."),
  partialSuccess: z
    .object({ rejectedLogRecords: z.number(), errorMessage: z.string() })
    .optional()
    .describe("OTLP's: how many were skipped or outside the window, and why."),
});

export const pattern = z.object({
  id: z.string(),
  project: z.string(),
  type: patternType,
  agent: z.string(),
  error_type: z.string().nullable(),
  message: z.string().nullable().describe("With `<*>` for the parts that vary."),
  count: z.number().describe("Occurrences; for a slowdown, the executions or measurements since `first_seen`."),
  ratio: z.number().optional().describe("Of a slowdown: how many times its baseline it is."),
  impact,
  first_seen: time,
  last_seen: time,
  detail: z.string(),
  series: z.array(z.number()).describe("Its course over `range`, in equal parts: counts, or for a slowdown, values."),
  range: z.object({ start: time, end: time }),
  samples: z.array(z.object({ at: time, text: z.string() })).describe("The latest first, with secrets redacted."),
  proposal: z.string().nullable(),
});

export const proposalSummary = z.object({
  id: z.string(),
  project: z.string(),
  status: proposalStatus,
  outcome: z.enum(["fixed", "partial", "unfixed", "not_failing", "not_reproduced"]),
  title: z.string(),
  impact,
  confidence: z.number().nullable(),
  calibrated: z.boolean().describe("Whether a measured rate is behind the confidence."),
  origin: z.enum(["command", "trace", "logs"]),
  hasPatch: z.boolean(),
  stale: z
    .boolean()
    .describe("Its patch no longer fits the code, so its checks no longer hold and accepting would be refused."),
  occurrences: z.number().nullable().describe("For one about errors in logs."),
  createdAt: time,
});

export const auditEntry = z.object({
  proposalId: z.string(),
  project: z.string(),
  action: z.enum(["created", "accepted", "rejected", "rolled_back", "refused", "interrupted"]),
  actor: z.string(),
  at: time,
  reason: z.string().nullable(),
  alternative: z.number().nullable(),
  detail: z.string().nullable(),
});

export const titledEntry = auditEntry.extend({ title: z.string().describe("Its proposal's, as it is now.") });

export const proposalDetail = proposalSummary.extend({
  record: (z.unknown() as z.ZodType<Proposal>).describe("The whole `Proposal` of @dbg/proposal."),
  allowed: z.array(proposalStatus).describe("The statuses that a decision may give it now."),
  revision: z.string().describe("Changes when its patches do, as when a fix adds one to a proposal from logs."),
  decisions: z.number().describe("How often it has been accepted, rejected or rolled back."),
  branch: z.string().nullable().describe("Where accepting pushes its patch; null for a work tree."),
  alternative: z
    .number()
    .nullable()
    .describe("The alternative that was last accepted, from 1; null for its own patch, or none."),
  undone: z.boolean().describe("Accepted, but the work tree has the patch no longer. Rolling back records that."),
  revertBranch: z
    .string()
    .nullable()
    .describe("Once rolled back: where the revert was pushed, if one was. It has yet to be merged."),
  patterns: z.array(z.string()).describe("The ids of the project's present patterns that it answers."),
  audit: z.array(auditEntry).describe("Oldest first."),
});

export const run = z.object({
  id: z.string(),
  project: z.string(),
  status: runStatus,
  command: z.array(z.string()),
  pattern: z.string().nullable().describe("The pattern whose error it is to mend."),
  actor: z.string(),
  attempt: z.number().describe("How often a worker has taken it."),
  cancelledBy: z.string().nullable().describe("Set from the request on; a running fix then takes a moment to stop."),
  createdAt: time,
  startedAt: time.nullable(),
  endedAt: time.nullable(),
  outcome: proposalSummary.shape.outcome.nullable(),
  title: z.string().nullable(),
  proposal: z.string().nullable(),
  error: problem.nullable(),
});

const event = z.object({ number: z.number(), at: time });

/** One server-sent event's `data`. Its `id` is `number`. The stream ends after the status that ends the run. */
export const runEvent = z.discriminatedUnion("type", [
  event.extend({ type: z.literal("status"), status: runStatus, message: z.string() }),
  event.extend({
    type: z.literal("stage"),
    stage: z.enum(["prepare", "reproduce", "locate", "search", "validate"]),
    message: z.string(),
  }),
  event.extend({
    type: z.literal("found"),
    message: z.string(),
    suspects: z.array(z.object({ file: z.string(), line: z.number() })).optional(),
  }),
  event.extend({ type: z.literal("tests"), message: z.string(), ended: z.number(), leftMs: z.number().nullable() }),
  event.extend({ type: z.literal("tried"), candidates: z.number(), passing: z.number() }),
]);

export type Right = z.infer<typeof right>;
export type Failure = z.infer<typeof failure>;
export type Session = z.infer<typeof session>;
export type ProjectView = z.infer<typeof project>;
export type Receipt = z.infer<typeof receipt>;
export type PatternView = z.infer<typeof pattern>;
export type ProposalSummary = z.infer<typeof proposalSummary>;
export type ProposalDetail = z.infer<typeof proposalDetail>;
export type AuditView = z.infer<typeof auditEntry>;
export type TitledEntry = z.infer<typeof titledEntry>;
export type RunView = z.infer<typeof run>;
export type RunEventView = z.infer<typeof runEvent>;
