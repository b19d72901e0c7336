import type { Proposal, Remedy } from "@dbg/proposal";
import type { JSX } from "preact";
import { count } from "../../text/format.js";
import { Notice } from "../../ui/notice.js";

/** Whatever makes a patch less than a verified fix. */
export function Cautions({ record, remedy }: { record: Proposal; remedy: Remedy }): JSX.Element | null {
  const isMain = remedy === record.remedy;
  const failed = remedy.checks.filter(({ passed }) => !passed).length;
  const cautions = [
    record.outcome === "partial" && [
      "Only a partial fix.",
      "A failure remains, or dbg is not sure enough of the patch.",
    ],
    failed > 0 && [`${count(failed, "check")} failed.`, "Read the checks before you accept it."],
    remedy.strategy === "workaround" && ["A workaround.", "It leaves the cause in place."],
    isMain &&
      record.confidence?.calibrated === false && ["Not calibrated.", "No measured rate is behind its confidence."],
    !isMain && ["Not dbg’s first choice.", "The proposal’s confidence does not apply to this patch."],
  ].filter((caution) => caution !== false);
  if (cautions.length === 0) return null;
  return (
    <Notice tone="warn">
      {cautions.map(([what, why]) => (
        <p>
          <strong>{what}</strong> {why}
        </p>
      ))}
    </Notice>
  );
}
