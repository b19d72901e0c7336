import * as vscode from "vscode";
import { Problem } from "../problem.js";
import { touchedAmong } from "../project.js";
import { confirm } from "./notify.js";

/** dbg reads the disk. The project may reach beyond the folder, so every unsaved file counts. */
export async function offerToSave(): Promise<void> {
  const documents = unsaved();
  if (documents.length === 0) return;
  const question = "dbg runs the files as they are on disk. Save these first?";
  const names = documents.map(({ uri }) => vscode.workspace.asRelativePath(uri));
  if ((await confirm(question, names, "Save and Run", "Run Without Saving")) !== "Save and Run") return;
  for (const document of documents) {
    if (document.isDirty && !(await document.save())) {
      throw new Problem("not_saved", `${vscode.workspace.asRelativePath(document.uri)} was not saved, so nothing ran.`);
    }
  }
}

export function refuseUnsaved(folder: string, files: string[]): void {
  const open = unsaved().map(({ uri }) => uri.fsPath);
  const names = touchedAmong(open, folder, files).map((file) => vscode.workspace.asRelativePath(file));
  if (names.length === 0) return;
  const hint = "Nothing was changed. Save or revert them, then try again.";
  throw new Problem("unsaved_edits", `There are unsaved edits in ${names.join(", ")}.`, hint);
}

function unsaved(): vscode.TextDocument[] {
  return vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === "file");
}
