import { existsSync } from "node:fs";
import { DbgError } from "@dbg/core";
import { storeFileOf } from "@dbg/runner";
import * as service from "@dbg/service";
import { copyStore as copy } from "@dbg/store";
import type { Answer, Context } from "../commands/command.js";
import { Interrupted } from "../interrupts.js";
import { plural } from "../report/words.js";
import { serviceOptions } from "../service-options.js";
import { oneOf, port, word } from "../settings/values.js";
import { currentActor } from "../store.js";
import { answer, flagOf, flagsOf, misuse } from "./shared.js";

export async function serve(context: Context): Promise<Answer> {
  const isWorker = context.flags.worker !== false;
  const listen = { host: flagOf(context, "host", word) ?? "127.0.0.1", port: flagOf(context, "port", port) ?? 4680 };
  await service.serve({
    ...serviceOptions(context, isWorker ? undefined : "--no-worker"),
    ...{ ...listen, isWorker, actor: currentActor() },
    onListening: (url) => context.stderr.write(`dbg is serving ${url}\n`),
  });
  return stopped(context);
}

export async function worker(context: Context): Promise<Answer> {
  await service.work({
    ...serviceOptions(context, "A worker"),
    onReady: () => context.stderr.write("dbg is waiting for runs\n"),
  });
  return stopped(context);
}

/** Being told to stop is a service's ordinary end. An exception that nothing caught stops it too, and is not. */
function stopped({ interrupts: { signal } }: Context): Answer {
  if (!(signal.reason instanceof Interrupted)) throw signal.reason;
  return answer({ stopped: true }, () => "");
}

export function token(context: Context): Answer {
  const right = oneOf("ingest", "read", "approve");
  const typed = flagOf(context, "rights", word)?.split(",") ?? [];
  const rights = typed.flatMap((one) => right.fromText(one) ?? []);
  const [name = ""] = context.operands;
  if (rights.length === 0 || rights.length < typed.length || name.trim() === "")
    throw misuse(context, `A token needs a name, and --rights with any of ${right.expected}.`);
  const projects = flagsOf(context, "project", word);
  const made = service.newToken({ name, rights, ...(projects.length > 0 && { projects }) });
  const text = (): string =>
    `The token, which is shown only now:\n\n  ${made.token}\n\n` +
    `Add this to "tokens" in dbg.service.json, run dbg trust unless --config names that file, and start dbg serve again:\n\n  ${JSON.stringify(made.entry)}\n`;
  return answer(made, text);
}

export async function copyStore(context: Context): Promise<Answer> {
  const { settings, home, database } = serviceOptions(context, "copy-store");
  const file = storeFileOf(context.project);
  if (!existsSync(file))
    throw new DbgError("no_store", `There is no store at ${file}.`, { hint: "Run this where dbg serve was started." });
  const project = service.homeName(settings, home);
  const copied = await copy(file, database, { project });
  const { proposals, lessons, runs, logs, logsLeft } = copied;
  const lines = [
    `Added ${plural(proposals, "proposal")}, ${plural(lessons, "lesson")}, ${plural(runs, "run")} and the logs of ${plural(logs.length, "project")}.`,
    ...(logsLeft.length > 0
      ? [`The database has its own logs of ${logsLeft.join(", ")}, so the file's were left out.`]
      : []),
    `This folder's project is named ${project} there. ${file} is unchanged.`,
  ];
  return answer({ project, ...copied }, () => `${lines.join("\n")}\n`);
}
