import * as vscode from "vscode";
import type { Fixed, Located } from "../cli/json.js";
import { askCommand, askFolder } from "../editor/ask.js";
import { notify, REPORT, type Buttons } from "../editor/notify.js";
import { dbg, type Session } from "../editor/session.js";
import { offerToSave } from "../editor/unsaved.js";
import { marksOf } from "../marks.js";
import { Problem } from "../problem.js";
import { caveats, headline, plain, report } from "../words.js";

type Job = "fix" | "locate";

/** Runs `dbg fix` or `dbg locate`, and shows the answer. It changes none of the user's files. */
export async function run(session: Session, job: Job): Promise<void> {
  const folder = await askFolder();
  const command = await askCommand(session, folder, `dbg ${job}`);
  await offerToSave();
  const answer = await withProgress(session, folder, job, command);

  const marks = marksOf(folder, answer);
  const fix = "title" in answer && answer.patch !== null ? answer : undefined;
  const target = fix?.id ? { folder, id: fix.id } : undefined;
  session.suspects.show(folder, { marks, target });
  session.output.appendLine(`\n${report(answer)}`);

  const buttons: Buttons = {
    ...(target && { Preview: ["dbg.preview", target] }),
    ...(marks.length > 0 && { Suspects: ["workbench.actions.view.problems"] }),
    ...REPORT,
  };
  const isClean = fix
    ? caveats({ ...fix, outcome: fix.status }).length === 0
    : answer.status === "not_failing" || (job === "locate" && marks.length > 0);
  const unstored = fix && !target ? " The proposal could not be stored: the report says why, and has the diff." : "";
  notify(isClean && !unstored ? "Information" : "Warning", headline(answer) + unstored, buttons);
  if (answer.untrusted) notify("Warning", answer.untrusted.message, { "Review Settings": ["dbg.trust"] });
}

async function withProgress(session: Session, folder: string, job: Job, command: string): Promise<Located | Fixed> {
  const { runs, output, suspects } = session;
  if (runs.has(folder)) throw new Problem("busy", "dbg is already running in this folder.", "Wait, or cancel it.");
  const controller = new AbortController();
  runs.set(folder, controller);
  suspects.clear(folder);
  output.appendLine(`> dbg ${job} -- ${command}`);

  const options = { location: vscode.ProgressLocation.Notification, title: `dbg ${job}`, cancellable: true };
  try {
    return await vscode.window.withProgress(options, (progress, token) => {
      token.onCancellationRequested(() => controller.abort());
      const onProgress = (message: string): void => {
        output.appendLine(message);
        progress.report({ message: plain(message) });
      };
      // As one word, which dbg runs in the shell if it has spaces.
      return dbg<Located | Fixed>(session, folder, [job, "--", command], { signal: controller.signal, onProgress });
    });
  } finally {
    if (controller.signal.aborted) output.appendLine("Cancelled.");
    runs.delete(folder);
  }
}
