import { UsageError } from "../../parse.js";
import { count } from "../../settings/values.js";
import type { CliCommand } from "../command.js";
import { ID } from "./operands.js";

export const show: CliCommand = {
  name: "show",
  summary: "print a proposal's report, its alternatives and its history",
  examples: ["dbg proposals show 7f3a", "dbg proposals show 7f3a --patch", "dbg proposals show 7f3a --format markdown"],
  operands: ID,
  flags: {
    "--patch": "print only the diff, as `git apply` takes it",
    "--alternative <N>": "print only the diff of that alternative",
    "--test": "print only the diff that adds the test that dbg wrote",
  },
  settings: ["format"],

  async run(context) {
    const [
      { auditTrail, findProposal, isStale, isUndone },
      { withStoreOf },
      { readText },
      { patchAnswer, showAnswer, testAnswer },
    ] = await Promise.all([
      import("@dbg/proposal"),
      import("../../store.js"),
      import("../../settings/resolve.js"),
      import("../../report/show.js"),
    ]);
    const {
      project,
      flags,
      view,
      operands: [id = ""],
    } = context;
    const alternative = readText(count, flags.alternative, "--alternative");
    if (flags.test && (flags.patch || alternative))
      throw new UsageError("--test cannot be combined with --patch or --alternative.", "Ask for one diff at a time.");
    return withStoreOf(project, id, async (store) => {
      const proposal = await findProposal(store, id);
      if (flags.test) return testAnswer(proposal, view);
      if (flags.patch || alternative) return patchAnswer(proposal, alternative, view);
      const fit = {
        stale: await isStale(proposal, project.root),
        undone: await isUndone(store, proposal, project.root),
      };
      return showAnswer(proposal, await auditTrail(store, proposal.id), fit, context);
    });
  },
};
