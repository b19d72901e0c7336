import type { FixStatus, Impact } from "@dbg/proposal";
import type { ComponentChildren, JSX } from "preact";
import type { AuditView, ProposalSummary, RunView } from "../../src/api/shapes.js";
import { label } from "../text/text.js";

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

const PATHS = {
  check: "M3 8.5l3.2 3.2L13 4.8",
  cross: "M4 4l8 8M12 4l-8 8",
  dash: "M4 8h8",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
  back: "M9.5 3.5L5 8l4.5 4.5",
  inbox: "M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 1.8h3l1-1.8H14",
  patterns: "M3 13V9M6.3 13V3M9.7 13V6.5M13 13v-2.5",
  runs: "M4.5 2.8v10.4L13 8z",
  audit: "M8 2a6 6 0 100 12A6 6 0 008 2zM8 4.8V8l2.2 1.5",
};

export type IconName = keyof typeof PATHS;

/** Without a `label` it is decoration. */
export const Icon = ({ name, label }: { name: IconName; label?: string }): JSX.Element => (
  <svg class="icon" viewBox="0 0 16 16" role={label ? "img" : undefined} aria-label={label} aria-hidden={!label}>
    <path d={PATHS[name]} />
  </svg>
);

export const Dot = ({ tone, icon, label }: { tone: string; icon?: IconName; label?: string }): JSX.Element => (
  <span class={`dot ${tone}`}>{icon && <Icon name={icon} label={label} />}</span>
);
