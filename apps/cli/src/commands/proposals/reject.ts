import type { CliCommand } from "../command.js";
import { ID } from "./operands.js";

export const reject: CliCommand = {
  name: "reject",
  summary: "turn a proposal down",
  examples: ["dbg proposals reject 7f3a --reason 'The test is wrong'"],
  operands: ID,
  flags: { "--reason <TEXT>": "why, for the audit trail" },

  async run(context) {
    const [{ rejectProposal }, { decide }] = await Promise.all([import("@dbg/proposal"), import("./decide.js")]);
    return decide(context, rejectProposal);
  },
};
