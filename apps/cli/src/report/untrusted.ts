import type { Env } from "../commands/command.js";
import { CONFIG_FILE } from "../settings/config-file.js";
import { variableOf, type SettingName } from "../settings/table.js";
import { isTrustOff } from "../settings/trust-record.js";
import { dbgLine, type View } from "./view.js";

/** What a command left aside of the project's file, as `--json` gives it. */
export interface Untrusted {
  file: string;
  settings: SettingName[];
  message: string;
  hint: string;
}

export function untrustedOf(settings: SettingName[], env: Env, view: View): Untrusted | undefined {
  if (settings.length === 0) return undefined;
  const them = settings.length === 1 ? "it" : "them";
  const isOff = isTrustOff(env);
  const why = isOff ? "no project's file is trusted here" : `you have not trusted ${them}`;
  return {
    file: CONFIG_FILE,
    settings,
    message: `${CONFIG_FILE} sets ${settings.join(", ")}. dbg works without ${them}, as ${why}.`,
    hint: isOff
      ? `To use ${them}, set ${settings.map(variableOf).join(", ")}.`
      : `To use ${them}, read the file, then run \`${dbgLine(view, "trust")}\`.`,
  };
}

export const untrustedText = ({ message, hint }: Untrusted): string => `${message} ${hint}`;
