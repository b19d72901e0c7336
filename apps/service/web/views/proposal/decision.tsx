import type { ProposalStatus, Remedy } from "@dbg/proposal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { path, post } from "../../api/client.js";
import type { ProposalDetail } from "../../api/types.js";
import { useWorkspace } from "../../shell/context.js";
import { Prose } from "../../text/text.js";
import { Dialog } from "../../ui/dialog.js";
import { useKeys } from "../../ui/keys.js";
import { Cautions } from "./cautions.js";
import { effectOf } from "./effect.js";

export interface Decision {
  action: "accept" | "reject" | "rollback";
  /** Counted from 1. */
  alternative?: number;
}

const ALLOWED_FROM: Record<Decision["action"], ProposalStatus[]> = {
  accept: ["open", "rejected", "rolled_back"],
  reject: ["open", "rolled_back"],
  rollback: ["accepted"],
};

export const mayDecide = (action: Decision["action"], status: ProposalStatus): boolean =>
  ALLOWED_FROM[action].includes(status);

export function DecisionButtons({
  proposal: { status, hasPatch },
  onChoose,
}: {
  proposal: ProposalDetail;
  onChoose: (decision: Decision) => void;
}): JSX.Element {
  const { mayApprove } = useWorkspace();
  const opener = (action: Decision["action"]) =>
    mayApprove && mayDecide(action, status) && (() => onChoose({ action }));
  const [accept, reject, rollback] = [opener("accept"), opener("reject"), opener("rollback")];
  useKeys({ a: accept, r: reject });

  if (!mayApprove) {
    return (
      <p class="muted small">
        Deciding takes a token with the <code>approve</code> right.
      </p>
    );
  }
  return (
    <>
      {reject && (
        <button key="reject" type="button" aria-keyshortcuts="r" onClick={reject}>
          Reject… <kbd aria-hidden="true">r</kbd>
        </button>
      )}
      {accept && (
        <button
          key="accept"
          type="button"
          class={hasPatch ? "primary" : undefined}
          aria-keyshortcuts="a"
          onClick={accept}
        >
          Accept… <kbd aria-hidden="true">a</kbd>
        </button>
      )}
      {rollback && (
        <button key="rollback" type="button" onClick={rollback}>
          Roll back…
        </button>
      )}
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
  const [{ id, record, revision }] = useState(proposal);
  const { action, alternative } = decision;
  const remedy: Remedy | null = alternative ? (record.alternatives[alternative - 1] ?? null) : record.remedy;
  const { title, text, confirm } = effectOf(proposal, decision, remedy);

  async function decide(): Promise<void> {
    const body = {
      reason: reason.trim() || undefined,
      alternative,
      revision: action === "accept" ? revision : undefined,
    };
    onDecided(await post<ProposalDetail>(path`v1/proposals/${id}/${action}`, body));
  }

  return (
    <Dialog title={title} confirm={confirm} onConfirm={decide} onClose={onClose}>
      {action === "accept" && remedy && (
        <p class="claim">
          <Prose>{remedy.claim}</Prose>
        </p>
      )}
      <p id="effect">
        <Prose>{text}</Prose>
      </p>
      {action === "accept" && remedy && <Cautions record={record} remedy={remedy} />}
      <label class="field">
        <span>
          Reason <span class="muted">(optional, for the audit trail)</span>
        </span>
        <textarea
          rows={2}
          aria-describedby="effect"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
