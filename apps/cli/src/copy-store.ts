import { existsSync } from "node:fs";
import { DbgError } from "@dbg/core";
import { homeName } from "@dbg/service";
import { copyStore as copy } from "@dbg/store";
import { storeFileOf } from "@dbg/runner";
import type { Answer, Context } from "./commands/command.js";
import { EXIT } from "./exit-status.js";
import { plural } from "./report/words.js";
import { serviceOptions } from "./service-options.js";

export async function copyStore(context: Context): Promise<Answer> {
  const { settings, home, database } = serviceOptions(context, "copy-store");
  const file = storeFileOf(context.project);
  if (!existsSync(file))
    throw new DbgError("no_store", `There is no store at ${file}.`, { hint: "Run this where dbg serve was started." });
  const project = homeName(settings, home);
  const copied = await copy(file, database, { project });
  const { proposals, lessons, runs, logs, logsLeft } = copied;
  const lines = [
    `Added ${plural(proposals, "proposal")}, ${plural(lessons, "lesson")}, ${plural(runs, "run")} and the logs of ${plural(logs.length, "project")}.`,
    ...(logsLeft.length > 0
      ? [`The database has its own logs of ${logsLeft.join(", ")}, so the file's were left out.`]
      : []),
    `This folder's project is named ${project} there. ${file} is unchanged.`,
  ];
  return { status: EXIT.success, json: { project, ...copied }, text: () => `${lines.join("\n")}\n` };
}
