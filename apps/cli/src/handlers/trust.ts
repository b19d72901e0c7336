import type { Answer, Context } from "../commands/command.js";
import { UsageError } from "../parse.js";
import { trustReport } from "../report/trust.js";
import { grantTrust, guardedFiles, guardedSettings, revokeTrust } from "../settings/trust.js";
import { answer } from "./shared.js";

export function trust({ project: { root }, env, flags, view }: Context): Answer {
  if (flags.show && flags.revoke) throw new UsageError("--show and --revoke do not go together.", "Leave one out.");
  const scope = { root, env };
  if (flags.revoke) {
    revokeTrust(scope);
    return answer({ settings: [] }, () => `Nothing in ${root} is trusted now.\n`);
  }
  const files = guardedFiles(root);
  if (!flags.show && Object.keys(files).length > 0) grantTrust(files, scope);
  const settings = guardedSettings(files, scope);
  return answer({ settings }, () => trustReport(settings, root, view));
}
