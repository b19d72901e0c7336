import * as vscode from "vscode";
import type { Mark } from "../marks.js";
import type { Target } from "./session.js";

interface Findings {
  marks: Mark[];
  /** The patch that came with them. */
  target?: Target;
}

/** The last run's suspects in each folder, as diagnostics, with a quick fix that previews the patch. */
export class Suspects implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection("dbg");
  private readonly byFolder = new Map<string, Findings>();

  show(folder: string, findings: Findings): void {
    this.byFolder.set(folder, findings);
    this.publish();
  }

  /** Those of one folder, or all. */
  clear(folder?: string): void {
    if (folder === undefined) this.byFolder.clear();
    else this.byFolder.delete(folder);
    this.publish();
  }

  /** A rejected patch is no longer offered, but the failure and its suspects remain. */
  withdraw({ folder, id }: Target): void {
    const { marks = [], target } = this.byFolder.get(folder) ?? {};
    if (target?.id === id) this.show(folder, { marks: marks.filter(({ kind }) => kind !== "patch") });
  }

  provideCodeActions(
    { uri }: vscode.TextDocument,
    _: vscode.Range,
    context: vscode.CodeActionContext,
  ): vscode.CodeAction[] {
    if (!context.diagnostics.some(({ source }) => source === "dbg")) return [];
    return [...this.byFolder.values()].flatMap(({ marks, target }) => {
      if (!target || !marks.some(({ file }) => file === uri.fsPath)) return [];
      const action = new vscode.CodeAction("Preview dbg's patch", vscode.CodeActionKind.QuickFix);
      action.command = { command: "dbg.preview", title: action.title, arguments: [target] };
      return [action];
    });
  }

  dispose(): void {
    this.collection.dispose();
  }

  private publish(): void {
    const marks = [...this.byFolder.values()].flatMap((findings) => findings.marks);
    this.collection.clear();
    this.collection.set(marks.map((mark) => [vscode.Uri.file(mark.file), [diagnosticOf(mark)]]));
  }
}

function diagnosticOf(mark: Mark): vscode.Diagnostic {
  const { Information, Warning } = vscode.DiagnosticSeverity;
  const range = new vscode.Range(mark.line, mark.start, mark.line, mark.end);
  const diagnostic = new vscode.Diagnostic(range, mark.message, mark.kind === "other" ? Information : Warning);
  diagnostic.source = "dbg";
  diagnostic.relatedInformation = mark.steps?.map(({ file, line, message }) => ({
    location: new vscode.Location(vscode.Uri.file(file), new vscode.Position(line, 0)),
    message,
  }));
  return diagnostic;
}
