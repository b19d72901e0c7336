import { count } from "../../settings/values.js";
import type { CliCommand } from "../command.js";
import { ID } from "./operands.js";

export const accept: CliCommand = {
  name: "accept",
  summary: "apply a proposal's patch",
  description: "Applies the whole patch, or nothing if its lines have changed since it was made.",
  examples: ["dbg proposals accept 7f3a", "dbg proposals accept 7f3a --alternative 1"],
  operands: ID,
  flags: {
    "--alternative <N>": "apply that alternative, as `show` numbers them",
    "--reason <TEXT>": "why, for the audit trail",
  },

  async run(context) {
    const [{ acceptProposal }, { decide }, { readText }] = await Promise.all([
      import("@dbg/proposal"),
      import("./decide.js"),
      import("../../settings/resolve.js"),
    ]);
    const alternative = readText(count, context.flags.alternative, "--alternative");
    return decide(context, (store, id, options) => acceptProposal(store, id, { ...options, alternative }));
  },
};
