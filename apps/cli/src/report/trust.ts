import { CONFIG_FILE } from "../settings/config-file.js";
import type { GuardedSetting } from "../settings/trust.js";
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
