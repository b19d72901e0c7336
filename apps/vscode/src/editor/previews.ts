import path from "node:path";
import * as vscode from "vscode";
import type { Change } from "../patch.js";
import type { Target } from "./session.js";

export const SCHEME = "dbg-preview";

/** Shows patches in the diff view. Both sides are provided text, which the editor cannot edit or save. */
export class Previews implements vscode.TextDocumentContentProvider {
  private readonly texts = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;

  provideTextDocumentContent(uri: vscode.Uri): string {
    return this.texts.get(uri.toString()) ?? "This preview has expired. Run dbg: Preview a Patch.";
  }

  /** Opens a tab for each file. */
  async open(target: Target, changes: Change[], label: string): Promise<void> {
    for (const [index, change] of changes.entries()) {
      const sides = (["before", "after"] as const).map((side) => {
        const uri = vscode.Uri.file(change.file).with({ scheme: SCHEME, query: JSON.stringify({ ...target, side }) });
        this.texts.set(uri.toString(), change[side]);
        this.changed.fire(uri);
        return uri;
      });
      const count = changes.length > 1 ? `, file ${index + 1} of ${changes.length}` : "";
      const title = `${path.basename(change.file)} (${label}${count})`;
      await vscode.commands.executeCommand("vscode.diff", ...sides, title, { preview: false });
    }
  }

  async close({ id }: Target): Promise<void> {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await vscode.window.tabGroups.close(
      tabs.filter(({ input }) => input instanceof vscode.TabInputTextDiff && targetOf(input.modified)?.id === id),
    );
  }
}

/** The patch that a preview shows. */
export function targetOf(uri: vscode.Uri): Target | undefined {
  if (uri.scheme !== SCHEME) return undefined;
  const { folder, id, alternative } = JSON.parse(uri.query) as Target;
  return { folder, id, alternative };
}
