import { EXIT } from "../../exit-status.js";
import { oneOf } from "../../settings/values.js";
import type { CliCommand } from "../command.js";

const STATUS = oneOf("open", "accepted", "rejected", "rolled_back");

export const list: CliCommand = {
  name: "list",
  summary: "list the project's proposals, newest first",
  examples: ["dbg proposals list", "dbg proposals list --status open --json"],
  flags: { "--status <STATUS>": `only those that are ${STATUS.expected}` },

  async run({ project, flags, view }) {
    const [{ isStale, listProposals }, { withStoreIfAny }, { readText }, { listReport }, { summaryJson }] =
      await Promise.all([
        import("@dbg/proposal"),
        import("../../store.js"),
        import("../../settings/resolve.js"),
        import("../../report/list.js"),
        import("../../report/json.js"),
      ]);
    const status = readText(STATUS, flags.status, "--status");
    const found = (await withStoreIfAny(project, (store) => listProposals(store, { status }))) ?? [];
    const listed = await Promise.all(found.map(async (one) => ({ ...one, stale: await isStale(one, project.root) })));
    return {
      status: EXIT.success,
      json: { proposals: listed.map((one) => ({ ...summaryJson(one), stale: one.stale })) },
      text: () => listReport(listed, status, view),
    };
  },
};
