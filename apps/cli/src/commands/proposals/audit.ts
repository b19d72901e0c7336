import { EXIT } from "../../exit-status.js";
import type { CliCommand } from "../command.js";

export const audit: CliCommand = {
  name: "audit",
  summary: "print who did what to a proposal, or to all of them",
  examples: ["dbg proposals audit", "dbg proposals audit 7f3a --json"],
  operands: { "[ID]": "only this proposal" },

  async run({ project, view, operands: [id] }) {
    const [{ auditTrail }, { withStoreIfAny, withStoreOf }, { auditReport }] = await Promise.all([
      import("@dbg/proposal"),
      import("../../store.js"),
      import("../../report/audit.js"),
    ]);
    const entries =
      id === undefined
        ? ((await withStoreIfAny(project, (store) => auditTrail(store))) ?? [])
        : await withStoreOf(project, id, (store) => auditTrail(store, id));
    return { status: EXIT.success, json: { audit: entries }, text: () => auditReport(entries, view) };
  },
};
