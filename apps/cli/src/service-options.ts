import { existsSync } from "node:fs";
import path from "node:path";
import { DbgError, setupLogging } from "@dbg/core";
import { storeFileOf, ensureStateDir } from "@dbg/runner";
import { parseSettings, type Home, type ServiceOptions } from "@dbg/service";
import type { Context } from "./commands/command.js";
import { flagOf } from "./handlers/shared.js";
import { UsageError } from "./parse.js";
import { readServiceConfig, SERVICE_FILE } from "./settings/config-file.js";
import { thresholdsOf } from "./settings/table.js";
import { isTrusted, type Values } from "./settings/trust-record.js";
import { guardedInService } from "./settings/trust.js";
import { duration, word } from "./settings/values.js";

/** `needsPostgres` names what does, if anything does. */
export function serviceOptions(context: Context, needsPostgres?: string): ServiceOptions {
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
