import type { Remedy } from "@dbg/proposal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { path, post, type Problem } from "../../api/client.js";
import { useWorkspace } from "../../shell/context.js";
import { Prose } from "../../text/text.js";
import { Dialog } from "../../ui/dialog.js";
import { useKeys } from "../../ui/keys.js";
import { Notice } from "../../ui/page.js";
import { Cautions } from "./patches.js";

export interface Decision {
  action: "accept" | "reject" | "rollback";
  /** Counted from 1. */
  alternative?: number;
}

const BUTTONS = [
  { action: "reject", gives: "rejected", text: "Reject…", key: "r" },
  { action: "accept", gives: "accepted", text: "Accept…", key: "a" },
  { action: "rollback", gives: "rolled_back", text: "Roll back…", key: "" },
] as const;

interface ButtonsProps {
  proposal: ProposalDetail;
  onChoose: (decision: Decision) => void;
}

export function DecisionButtons({ proposal: { allowed, hasPatch, stale }, onChoose }: ButtonsProps): JSX.Element {
  const { mayApprove } = useWorkspace();
  const offered = BUTTONS.filter(({ gives }) => mayApprove && allowed.includes(gives));
  useKeys(Object.fromEntries(offered.map(({ key, action }) => [key, key !== "" && (() => onChoose({ action }))])));

  if (!mayApprove) {
    return (
      <p class="muted small">
        Deciding takes a token with the <code>approve</code> right.
      </p>
    );
  }
  return (
    <>
      {offered.map(({ action, text, key }) => (
        <button
          key={action}
          type="button"
          class={action === "accept" && hasPatch && !stale ? "primary" : undefined}
          aria-keyshortcuts={key || undefined}
          onClick={() => onChoose({ action })}
        >
          {text} {key && <kbd aria-hidden="true">{key}</kbd>}
        </button>
      ))}
    </>
  );
}

interface Props {
  proposal: ProposalDetail;
  decision: Decision;
  onDecided: (proposal: ProposalDetail) => void;
  onClose: () => void;
}

export function DecisionDialog({ proposal, decision, onDecided, onClose }: Props): JSX.Element {
  const [reason, setReason] = useState("");
  // The page behind it refreshes itself, and the decision is about what was there when this opened.
  const [seen] = useState(proposal);
  const { id, record, status, decisions, revision } = seen;
  const { action, alternative } = decision;
  const remedy: Remedy | null = alternative ? (record.alternatives[alternative - 1] ?? null) : record.remedy;
  const { title, text, confirm } = effectOf(seen, decision, remedy);

  async function decide(): Promise<void> {
    const body = { reason: reason.trim() || undefined, alternative, status, decisions, revision };
    onDecided(await post<ProposalDetail>(path`v1/proposals/${id}/${action}`, body));
  }

  return (
    <Dialog
      title={title}
      confirm={confirm}
      task={`${title.replace(/( this proposal)?\?$/, "")} “${seen.title}”`}
      obstacle={changeSince(seen, proposal)}
      onConfirm={decide}
      onClose={onClose}
    >
      {action === "accept" && remedy && (
        <p class="claim">
          <Prose>{remedy.claim}</Prose>
        </p>
      )}
      <p id="effect">
        <Prose>{text}</Prose>
      </p>
      {action === "accept" && !alternative && seen.stale && (
        <Notice tone="warn">The patch no longer fits the code. Unless that has changed, this will be refused.</Notice>
      )}
      {action === "accept" && remedy && <Cautions record={record} remedy={remedy} />}
      <label class="field">
        <span>
          Reason <span class="muted">(optional, for the audit trail)</span>
        </span>
        <textarea
          rows={2}
          maxLength={2000}
          aria-describedby="effect"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}

/** The server refuses these too. This says so before the reader tries. */
function changeSince(seen: ProposalDetail, now: ProposalDetail): Problem | undefined {
  const hint = "Close this and read the proposal as it now stands, before you decide.";
  if (now.decisions !== seen.decisions) {
    const { actor = "Someone", reason } = now.audit.findLast(({ action }) => action === now.status) ?? {};
    const what = `${actor} has ${now.status.replace("_", " ")} this proposal since you opened this dialog`;
    return { code: "wrong_status", message: reason ? `${what}: “${reason}”` : `${what}.`, hint };
  }
  if (now.revision === seen.revision) return undefined;
  return { code: "changed_proposal", message: "The patch has changed since you opened this dialog.", hint };
}

interface Effect {
  title: string;
  text: string;
  confirm: string;
}

/** Exactly what a decision will do. `remedy` is the patch that accepting would apply. */
function effectOf(proposal: ProposalDetail, { action, alternative }: Decision, remedy: Remedy | null): Effect {
  const { project, branch } = proposal;
  if (action === "reject") {
    const text = "This records that the proposal is not wanted. No file changes, and you can still accept it later.";
    return { title: "Reject this proposal?", text, confirm: "Reject" };
  }
  if (action === "rollback")
    return { title: "Roll back this proposal?", text: rollback(proposal), confirm: "Roll back" };

  const title = alternative ? `Accept alternative ${alternative}?` : "Accept this proposal?";
  if (!remedy) {
    return {
      title,
      text: "There is no patch, so this only records your decision. No file changes.",
      confirm: "Record the decision",
    };
  }
  const files = new Intl.ListFormat("en").format(remedy.patch.files.map(({ file }) => `\`${file}\``));
  if (branch !== null) {
    const text = `This commits the patch to ${files}, and pushes it to the branch \`${branch}\` of ${project}. Nothing is merged.`;
    return { title, text, confirm: "Push the branch" };
  }
  const text = `This patches ${files} in the work tree of ${project}. Nothing is committed, and you can roll it back.`;
  return { title, text, confirm: "Apply the patch" };
}

function rollback({ project, branch, hasPatch }: ProposalDetail): string {
  if (!hasPatch) return "There was no patch, so this only records your decision. No file changes.";
  return branch === null
    ? `This takes the accepted patch out of the work tree of ${project}: from all of its files, or from none. If it was undone by hand, this only records that.`
    : `This pushes a commit that reverts the patch to the branch \`${branch}\` of ${project}. Nothing is merged.`;
}
