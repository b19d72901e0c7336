import { EXIT } from "../exit-status.js";
import { Interrupted } from "../interrupts.js";
import { UsageError } from "../parse.js";
import { oneOf, port, word } from "../settings/values.js";
import type { Answer, CliCommand, Context } from "./command.js";
import { flagOf, flagsOf } from "./flags.js";

const DATABASE = { "--database-url <URL>": "a postgres:// URL; or set DBG_DATABASE_URL" };
const CONFIG = {
  "--config <FILE>": "the operator's settings (default: dbg.service.json in the project, once trusted)",
};

/** Being told to stop is a service's ordinary end. An exception that nothing caught stops it too, and is not. */
function stopped({ interrupts: { signal } }: Context): Answer {
  if (!(signal.reason instanceof Interrupted)) throw signal.reason;
  return { status: EXIT.success, json: { stopped: true }, text: () => "" };
}

export const serve: CliCommand = {
  name: "serve",
  summary: "serve proposals to a browser, and take in logs",
  description:
    "Serves this project's proposals, or those of the projects in the settings, until it is stopped. A command after " +
    "-- lets it run fixes for this project. Nothing is applied until a person accepts it.",
  examples: [
    "dbg serve",
    "dbg serve -- npm test",
    "dbg serve --host 0.0.0.0 --config /etc/dbg.service.json --database-url postgres://dbg@db/dbg --no-worker",
  ],
  flags: {
    "--port <PORT>": "0 takes a free one (default: 4680)",
    "--host <ADDRESS>": "any but loopback needs tokens (default: 127.0.0.1)",
    ...DATABASE,
    ...CONFIG,
    "--no-worker": "leave fixes to `dbg worker`",
  },
  settings: [],
  takesArguments: true,

  async run(context) {
    const isWorker = context.flags.worker !== false;
    const listen = { host: flagOf(context, "host", word) ?? "127.0.0.1", port: flagOf(context, "port", port) ?? 4680 };
    const [service, { serviceOptions }, { currentActor }] = await Promise.all([
      import("@dbg/service"),
      import("../service-options.js"),
      import("../store.js"),
    ]);
    await service.serve({
      ...serviceOptions(context, isWorker ? undefined : "--no-worker"),
      ...{ ...listen, isWorker, actor: currentActor() },
      onListening: (url) => context.stderr.write(`dbg is serving ${url}\n`),
    });
    return stopped(context);
  },
};

export const worker: CliCommand = {
  name: "worker",
  summary: "run a service's fixes",
  description: "Takes fixes from the service's PostgreSQL, one at a time, until it is stopped. Any number may run.",
  examples: ["dbg worker --database-url postgres://dbg@db/dbg --config /etc/dbg.service.json"],
  flags: { ...DATABASE, ...CONFIG },
  settings: [],

  async run(context) {
    const [{ work }, { serviceOptions }] = await Promise.all([import("@dbg/service"), import("../service-options.js")]);
    await work({
      ...serviceOptions(context, "A worker"),
      onReady: () => context.stderr.write("dbg is waiting for runs\n"),
    });
    return stopped(context);
  },
};

export const token: CliCommand = {
  name: "token",
  summary: "make a token for the service",
  description: "Prints a new token, and the entry that lets it in. It writes nothing.",
  examples: ["dbg token ann --rights read,approve", "dbg token shop-logs --rights ingest --project shop"],
  operands: { "<NAME>": "who the audit trail will say acted" },
  flags: {
    "--rights <A,B>": "any of ingest, read and approve",
    "--project <NAME>": "limit it to this project; repeatable",
  },

  async run(context) {
    const right = oneOf("ingest", "read", "approve");
    const typed = flagOf(context, "rights", word)?.split(",") ?? [];
    const rights = typed.flatMap((one) => right.fromText(one) ?? []);
    const [name = ""] = context.operands;
    if (rights.length === 0 || rights.length < typed.length || name.trim() === "")
      throw new UsageError(
        `A token needs a name, and --rights with any of ${right.expected}.`,
        `For example: \`${token.examples[0]}\``,
      );
    const projects = flagsOf(context, "project", word);
    const made = (await import("@dbg/service")).newToken({ name, rights, ...(projects.length > 0 && { projects }) });
    const text = (): string =>
      `The token, which is shown only now:\n\n  ${made.token}\n\n` +
      `Add this to "tokens" in dbg.service.json, run dbg trust unless --config names that file, and start dbg serve again:\n\n  ${JSON.stringify(made.entry)}\n`;
    return { status: EXIT.success, json: made, text };
  },
};

export const copyStore: CliCommand = {
  name: "copy-store",
  summary: "copy this project's SQLite store into PostgreSQL",
  description: "Adds what the database lacks, all or nothing, and leaves the SQLite file as it is.",
  examples: ["dbg copy-store --database-url postgres://dbg@db/dbg"],
  flags: { ...DATABASE, ...CONFIG },
  settings: [],

  run: async (context: Context) => (await import("../copy-store.js")).copyStore(context),
};
