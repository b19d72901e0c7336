import type { FixStatus, Impact } from "@dbg/proposal";
import type { ComponentChildren, JSX } from "preact";
import type { AuditView, ProposalSummary, RunView } from "../../src/api/shapes.js";
import { label } from "../text/format.js";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

export const Badge = ({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element => (
  <span class={`badge ${tone}`}>{children}</span>
);

const LEVELS: Impact[] = ["LOW", "MEDIUM", "HIGH", "CRITICAL"];

export const ImpactMark = ({ impact }: { impact: Impact }): JSX.Element => (
  <span class={`impact ${impact.toLowerCase()}`}>
    <svg viewBox="0 0 15 12" aria-hidden="true">
      {LEVELS.map((_, at) => (
        <rect
          x={4 * at}
          y={9 - 3 * at}
          width="3"
          height={3 + 3 * at}
          rx="1"
          opacity={at > LEVELS.indexOf(impact) ? 0.22 : 1}
        />
      ))}
    </svg>
    {label(impact)}
    <span class="unseen"> impact</span>
  </span>
);

type Status = ProposalSummary["status"] | RunView["status"] | AuditView["action"];

const TONES: Record<Status, Tone> = {
  open: "info",
  accepted: "good",
  rejected: "plain",
  rolled_back: "warn",
  queued: "plain",
  running: "info",
  done: "plain",
  failed: "bad",
  cancelled: "plain",
  created: "info",
  refused: "bad",
  interrupted: "warn",
};

export const StatusBadge = ({ status }: { status: Status }): JSX.Element => (
  <Badge tone={TONES[status]}>{label(status)}</Badge>
);

const OUTCOMES: Record<FixStatus, [Tone, string]> = {
  fixed: ["good", "Verified patch"],
  partial: ["warn", "Partial fix"],
  unfixed: ["plain", "No patch"],
  not_failing: ["plain", "Not failing"],
  not_reproduced: ["plain", "Not reproduced"],
};

export function OutcomeBadge({ outcome, stale }: { outcome: FixStatus; stale?: boolean }): JSX.Element {
  if (stale) return <Badge tone="warn">No longer fits</Badge>;
  const [tone, text] = OUTCOMES[outcome];
  return <Badge tone={tone}>{text}</Badge>;
}
