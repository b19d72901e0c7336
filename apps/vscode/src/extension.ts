import * as vscode from "vscode";
import { apply, preview, reject, rollback } from "./commands/proposals.js";
import { run } from "./commands/run.js";
import { trust } from "./commands/trust.js";
import { notifyOfError } from "./editor/notify.js";
import { Previews, SCHEME, targetOf } from "./editor/previews.js";
import { requireTrust, type Session, type Target } from "./editor/session.js";
import { Suspects } from "./editor/suspects.js";

const COMMANDS: Record<string, (session: Session, target?: Target) => Promise<void>> = {
  "dbg.fix": (session) => run(session, "fix"),
  "dbg.locate": (session) => run(session, "locate"),
  "dbg.preview": preview,
  "dbg.apply": apply,
  "dbg.reject": reject,
  "dbg.rollback": rollback,
  "dbg.trust": trust,
};

export function activate({ subscriptions, workspaceState }: vscode.ExtensionContext): void {
  const session: Session = {
    memory: workspaceState,
    output: vscode.window.createOutputChannel("dbg", "plaintext"),
    suspects: new Suspects(),
    previews: new Previews(),
    runs: new Map(),
  };
  subscriptions.push(
    session.output,
    session.suspects,
    { dispose: () => session.runs.forEach((controller) => controller.abort()) },
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, session.previews),
    vscode.languages.registerCodeActionsProvider({ scheme: "file" }, session.suspects, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    vscode.commands.registerCommand("dbg.clear", () => session.suspects.clear()),
    vscode.commands.registerCommand("dbg.report", () => session.output.show(true)),
    ...Object.entries(COMMANDS).map(([name, command]) =>
      // A button on a preview's tab passes that preview's address.
      vscode.commands.registerCommand(name, async (given?: Target | vscode.Uri) => {
        try {
          requireTrust();
          await command(session, given instanceof vscode.Uri ? targetOf(given) : given);
        } catch (error) {
          notifyOfError(error, session.output);
        }
      }),
    ),
  );
}
