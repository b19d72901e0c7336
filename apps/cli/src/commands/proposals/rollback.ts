import type { CliCommand } from "../command.js";
import { ID } from "./operands.js";

export const rollback: CliCommand = {
  name: "rollback",
  summary: "take back an accepted patch",
  description: "Takes back the whole patch, or nothing if its lines have changed since it was applied.",
  examples: ["dbg proposals rollback 7f3a"],
  operands: ID,
  flags: { "--reason <TEXT>": "why, for the audit trail" },

  async run(context) {
    const [{ rollbackProposal }, { decide }] = await Promise.all([import("@dbg/proposal"), import("./decide.js")]);
    return decide(context, rollbackProposal);
  },
};
