import * as vscode from "vscode";
import type { Shown, Summary } from "../cli/json.js";
import { Problem } from "../problem.js";
import { suggestCommands } from "../suggest.js";
import { plain } from "../words.js";
import { orCancel } from "./notify.js";
import { dbg, setting, type Session, type Target } from "./session.js";

/** The only folder, or the one that the user picks, with the active file's first. */
export async function askFolder(): Promise<string> {
  const active = vscode.window.activeTextEditor?.document.uri;
  const current = active && vscode.workspace.getWorkspaceFolder(active);
  const items = (vscode.workspace.workspaceFolders ?? [])
    .filter(({ uri }) => uri.scheme === "file")
    .sort((a, b) => Number(b.index === current?.index) - Number(a.index === current?.index))
    .map(({ name, uri }) => ({ label: plain(name), description: plain(uri.fsPath), folder: uri.fsPath }));
  if (!items[0]) throw new Problem("no_folder", "dbg needs a project.", "Open its folder first.");
  if (items.length === 1) return items[0].folder;
  return orCancel(await vscode.window.showQuickPick(items, { placeHolder: "The folder to run dbg in" })).folder;
}

/** Offers the last command and the project's own, and takes any other that is typed. */
export async function askCommand({ memory }: Session, folder: string, title: string): Promise<string> {
  const key = `command:${folder}`;
  const last = memory.get<string>(key, "");
  const known = [...new Set([last, setting("command", folder), ...suggestCommands(folder)])].filter(Boolean);

  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { command: string }>();
  const offer = (typed: string): void => {
    picker.items = [...new Set([typed.trim(), ...known])].filter(Boolean).map((command) => ({
      command,
      label: plain(command),
      description: command === last ? "last used" : "",
      alwaysShow: command === typed.trim(),
    }));
  };
  offer("");
  Object.assign(picker, { title, placeholder: "The command that fails, such as npm test", ignoreFocusOut: true });
  const answer = await new Promise<string | undefined>((resolve) => {
    picker.onDidChangeValue(offer);
    picker.onDidAccept(() => {
      const command = picker.selectedItems[0]?.command ?? picker.value.trim();
      if (command) resolve(command);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  });
  picker.dispose();
  const command = orCancel(answer);
  await memory.update(key, command);
  return command;
}

/** Asks even when there is only one, so that no decision is made on a proposal unseen. */
export async function askProposal(session: Session, verb: string, suits: (found: Summary) => boolean): Promise<Target> {
  const folder = await askFolder();
  const { proposals } = await dbg<{ proposals: Summary[] }>(session, folder, ["proposals", "list"]);
  const items = proposals.filter(suits).map(({ id, title, outcome, status, createdAt }) => ({
    id,
    label: plain(title),
    detail: [outcome, status.replace("_", " "), id, new Date(createdAt).toLocaleString()].join(" · "),
  }));
  if (items.length === 0) {
    throw new Problem("no_proposal", `There is no proposal to ${verb}.`, "Fix a Failing Command makes one.");
  }
  const options = { placeHolder: `The proposal to ${verb}`, matchOnDetail: true };
  return { folder, id: orCancel(await vscode.window.showQuickPick(items, options)).id };
}

/** Undefined stands for the proposal's own patch. */
export async function askAlternative({ title, alternatives }: Shown): Promise<number | undefined> {
  if (alternatives.length === 0) return undefined;
  const items = [
    { label: plain(title), description: "first choice", number: undefined },
    ...alternatives.map(({ claim, number }) => ({ label: plain(claim), description: `alternative ${number}`, number })),
  ];
  return orCancel(await vscode.window.showQuickPick(items, { placeHolder: "The patch to preview" })).number;
}
