import type { Env } from "../commands/command.js";
import { CONFIG_FILE } from "../settings/config-file.js";
import { variableOf, type SettingName } from "../settings/table.js";
import { isTrustOff, type GuardedSetting } from "../settings/trust.js";
import { printable } from "../terminal/controls.js";
import { dbgLine, page, step, type Block, type View } from "./view.js";

/** The answer of `dbg trust`. Values are never cut or redacted: the reader must see all that they agree to. */
export function trustReport(settings: readonly GuardedSetting[], root: string, view: View): string {
  if (settings.length === 0)
    return `Nothing in ${printable(root)} needs trust: no ${CONFIG_FILE} there runs a command, names an address or lifts a guard.\n`;
  const files = [...new Set(settings.map(({ file }) => file))].map((name): Block => {
    const own = settings.filter(({ file }) => file === name);
    return [
      view.paint.bold(`${own[0]?.trusted ? "Trusted" : "Not trusted"}, in ${printable(root)}/${name}:`),
      ...own.flatMap(({ key, value, effect }) => [`  ${key}: ${printable(JSON.stringify(value))}`, `    ${effect}`]),
    ];
  });
  const next = settings.every(({ trusted }) => trusted)
    ? step("If one changes, they need trust again. To take it back:", dbgLine(view, "trust", "--revoke"), view)
    : step("To trust them:", dbgLine(view, "trust"), view);
  return page([...files, [next]]);
}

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
