import { existsSync } from "node:fs";
import path from "node:path";
import { DbgError, setupLogging } from "@dbg/core";
import { ensureStateDir, storeFileOf } from "@dbg/runner";
import * as service from "@dbg/service";
import { parseSettings, type Home, type ServiceOptions } from "@dbg/service";
import { copyStore as copy } from "@dbg/store";
import type { Answer, Context } from "../commands/command.js";
import { Interrupted } from "../interrupts.js";
import { UsageError } from "../parse.js";
import { plural } from "../report/words.js";
import { readServiceConfig, SERVICE_FILE } from "../settings/config-file.js";
import { thresholdsOf } from "../settings/table.js";
import { guardedInService, isTrusted, type Values } from "../settings/trust.js";
import { duration, oneOf, port, word } from "../settings/values.js";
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

/** `needsPostgres` names what does, if anything does. */
function serviceOptions(context: Context, needsPostgres?: string): ServiceOptions {
  const { project, settings, interrupts } = context;
  const url = databaseUrlOf(context, needsPostgres);
  const options = { settings: serviceSettings(context), home: homeOf(context), signal: interrupts.signal };
  if (url === undefined) ensureStateDir(project);
  const log = setupLogging({ level: settings.logLevel ?? "warn", format: "json" });
  return { ...options, database: url ?? storeFileOf(project), log };
}

function databaseUrlOf(context: Context, needsPostgres: string | undefined): string | undefined {
  const url = flagOf(context, "databaseUrl", word) ?? (context.env.DBG_DATABASE_URL || undefined);
  if (url === undefined ? needsPostgres === undefined : /^postgres(ql)?:\/\//.test(url)) return url;
  throw new UsageError(
    url === undefined ? `${needsPostgres} needs PostgreSQL.` : "The database's URL does not start with postgres://.",
    "Pass --database-url postgres://ROLE:PASSWORD@HOST/DATABASE, or set DBG_DATABASE_URL.",
  );
}

function serviceSettings(context: Context): ServiceOptions["settings"] {
  const named = flagOf(context, "config", word);
  const file = named === undefined ? path.join(context.project.root, SERVICE_FILE) : path.resolve(context.cwd, named);
  if (named !== undefined && !existsSync(file))
    throw new DbgError("bad_config", `There is no file ${file}.`, { hint: "Check the path after --config." });
  const config = readServiceConfig(file);
  const settings = parseSettings(config, file, duration.fromText);
  if (named === undefined) requireTrust(guardedInService(config), context);
  return settings;
}

/** The service cannot go on without them: without its tokens, it would be more open than was meant. */
function requireTrust(values: Values, { project: { root }, env }: Context): void {
  if (isTrusted(SERVICE_FILE, values, { root, env })) return;
  const keys = Object.keys(values).join(" and ");
  throw new DbgError("untrusted_settings", `${SERVICE_FILE} sets ${keys}, which you have not trusted.`, {
    hint: `Read the file. Then run \`dbg trust\`, or name it with --config ${SERVICE_FILE}.`,
  });
}

function homeOf({ project, settings, userCommand }: Context): Home {
  const { budget, maxIterations, confidenceThreshold, jobs, protect, include, allowNetwork } = settings;
  const { model, baseUrl, modelSteps, agent, contextTokens } = settings;
  return {
    project,
    command: userCommand.length > 0 ? [...userCommand] : undefined,
    fix: {
      ...{ budget, maxIterations, confidenceThreshold, jobs, protect, include, allowNetwork },
      ...{ model, baseUrl, modelSteps, contextTokens, agent: agent === undefined ? undefined : [agent] },
    },
    thresholds: thresholdsOf(settings),
  };
}
