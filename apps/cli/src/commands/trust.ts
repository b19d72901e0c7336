import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import type { CliCommand } from "./command.js";

export const trust: CliCommand = {
  name: "trust",
  summary: "let this project's settings run commands and name addresses",
  description:
    "Settings in dbg.config.json and dbg.service.json that run a command, name an address or lift a guard count " +
    "only once you have trusted them. This trusts them as they are now, in this folder, and prints them. If one " +
    "changes, they need trust again.",
  examples: ["dbg trust", "dbg trust --show", "dbg trust --revoke"],
  flags: { "--show": "only print them, and whether they are trusted", "--revoke": "take the trust back" },

  async run({ project: { root }, env, flags, view }) {
    if (flags.show && flags.revoke) throw new UsageError("--show and --revoke do not go together.", "Leave one out.");
    const [{ guardedFiles, standingOf }, { grantTrust, revokeTrust }, { trustReport }] = await Promise.all([
      import("../settings/trust.js"),
      import("../settings/trust-record.js"),
      import("../report/trust.js"),
    ]);
    const truster = { root, env };
    if (flags.revoke) {
      revokeTrust(truster);
      return { status: EXIT.success, json: { settings: [] }, text: () => `Nothing in ${root} is trusted now.\n` };
    }
    const files = guardedFiles(root);
    if (!flags.show && Object.keys(files).length > 0) grantTrust(files, truster);
    const settings = standingOf(files, truster);
    return { status: EXIT.success, json: { settings }, text: () => trustReport(settings, root, view) };
  },
};
