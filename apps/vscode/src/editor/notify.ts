import * as vscode from "vscode";
import { Problem } from "../problem.js";
import { plain } from "../words.js";

/** Each button's label, with the editor command that it runs and that command's arguments. */
export type Buttons = Record<string, [string, ...unknown[]]>;

export const REPORT: Buttons = { Report: ["dbg.report"] };

const NEXT_STEPS: Record<string, Buttons> = {
  untrusted: { "Manage Workspace Trust": ["workbench.trust.manage"] },
  dbg_not_found: { "Open Settings": ["workbench.action.openSettings", "dbg.path"] },
  stale_proposal: { "Fix Again": ["dbg.fix"] },
};

/** Every notification goes through here, so that text from a project stays text. It does not wait for a click. */
export function notify(level: "Information" | "Warning" | "Error", message: string, buttons: Buttons = {}): void {
  void vscode.window[`show${level}Message`](plain(message), ...Object.keys(buttons)).then((label) => {
    const action = label === undefined ? undefined : buttons[label];
    return action && vscode.commands.executeCommand(...action);
  });
}

/** Each has a button, since the editor cuts a notification without one to a line, which hides the next step. */
export function notifyOfError(error: unknown, output: vscode.OutputChannel): void {
  const { code, message, hint } =
    error instanceof Problem ? error : new Problem("fault", `dbg failed: ${String(error)}`);
  if (code === "cancelled") return;
  output.appendLine(`${message} ${hint}`);
  notify("Error", `${message} ${hint}`, NEXT_STEPS[code] ?? REPORT);
}

/** Asks in a dialog, and gives the button that was chosen. */
export async function confirm(question: string, lines: string[], ...buttons: string[]): Promise<string> {
  const options = { modal: true, detail: plain(lines.join("\n")) };
  return orCancel(await vscode.window.showWarningMessage(plain(question), options, ...buttons));
}

/** Ends the command quietly if the user dismissed a question. */
export function orCancel<T>(answer: T | undefined): T {
  if (answer === undefined) throw new Problem("cancelled", "Cancelled.");
  return answer;
}
