import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { CliCommand, CommandEntry } from "./commands/command.js";
import { SETTINGS, type Setting } from "./settings/table.js";

export interface RunRequest {
  kind: "run";
  command: CliCommand;
  /** dbg's own arguments, as typed. */
  typed: readonly string[];
  operands: readonly string[];
  flags: Readonly<Record<string, unknown>>;
  /** What followed `--`. */
  userCommand: readonly string[];
  /** What followed `-C`. */
  directory: string | undefined;
}

export type Request = RunRequest | { kind: "help"; text: string } | { kind: "version"; version: string };

/** Not a `DbgError`, so that parsing and `--help` load no package. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

/** A command, a group, or the program itself. */
type Entry = CliCommand | { commands: readonly CommandEntry[] };

const DESCRIPTION = "Mends slips, explains bugs and judges changes, by running your own tests.";

/** Reads what the user asked for, and runs nothing. */
export function parseArguments(argv: readonly string[], entries: readonly CommandEntry[]): Request {
  const { own, userCommand } = splitAtDashes(argv);
  let request: Request | undefined;
  let directory: string | undefined;
  let help = "";

  const showsAll = own[0] === "help" && own[1] === "all";
  const others = showsAll ? [] : entries.filter(({ heading }) => heading !== entries[0]?.heading);
  // Hidden commands would be left out of "Did you mean" too, so the others are hidden only when help is asked for.
  const hidden = new Set(own.every((word) => /^(-|help$)/.test(word)) ? others.map(({ name }) => name) : []);
  const program = new Command("dbg")
    .description(DESCRIPTION)
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .configureHelp({
      subcommandTerm: (command) => command.name(),
      visibleCommands: (parent) => parent.commands.filter((command) => !hidden.has(command.name())),
    })
    .enablePositionalOptions()
    .configureOutput({ writeOut: (text) => (help += text), writeErr: () => {} });

  const define = (parser: Command, entry: Entry): void => {
    if ("run" in entry) {
      defineInput(parser, entry);
      parser.action(() => {
        const flags = parser.opts();
        request = { kind: "run", command: entry, typed: own, operands: parser.args, flags, userCommand, directory };
      });
    } else {
      for (const child of entry.commands) {
        const description = child.description ?? child.summary;
        if (child.heading) parser.commandsGroup(child.heading);
        define(parser.command(child.name).summary(child.summary).description(description), child);
      }
    }
    parser
      .option("--json", "print one JSON document on stdout")
      .option("-C <DIR>", "run as if dbg had been started in DIR", (value) => (directory = value))
      .addHelpText(
        "after",
        parser === program && !showsAll ? overview(others) : `\nExamples:\n${examplesOf(entry).join("\n")}`,
      )
      .exitOverride((error) => {
        throw error.exitCode === 0 ? error : usageError(error, parser, entry);
      });
  };
  define(program, { commands: entries });

  try {
    // The parser's own `help` goes only one command deep.
    const isNested = own[0] === "help" && /^\w/.test(own[2] ?? "");
    const words = isNested ? [...own.slice(1), "--help"] : own;
    program.parse(showsAll ? ["--help"] : words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.version") return { kind: "version", version: manifest.version };
  }
  return request ?? { kind: "help", text: help };
}

/** Everything after the first `--` is the user's, whatever it looks like. */
export function splitAtDashes(argv: readonly string[]): { own: string[]; userCommand: string[] } {
  const cut = argv.includes("--") ? argv.indexOf("--") : argv.length;
  return { own: argv.slice(0, cut), userCommand: argv.slice(cut + 1) };
}

function defineInput(parser: Command, command: CliCommand): void {
  for (const [name, description] of Object.entries(command.operands ?? {})) parser.argument(name, description);
  for (const [flag, description] of Object.entries(command.flags ?? {})) {
    if (description.endsWith("repeatable"))
      parser.option(flag, description, (value, earlier: string[] = []) => [...earlier, value]);
    else parser.option(flag, description);
  }
  for (const name of command.settings ?? []) parser.addOption(optionFor(SETTINGS[name]));
  // Stray words are probably a command without its `--`, which gets a better answer than "too many arguments".
  if (command.takesCommand)
    parser
      .usage(["[options]", ...Object.keys(command.operands ?? {}), "-- COMMAND..."].join(" "))
      .allowExcessArguments();
}

function optionFor({ flag, description, fallback, type }: Setting<unknown> & { flag: string }): Option {
  const option = new Option(flag, fallback ? `${description} (default: ${fallback})` : description);
  return type.merge ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

/** All of a command's own examples; for a group, the first of each member. */
function examplesOf(entry: Entry): string[] {
  if ("run" in entry) return entry.examples.map((example) => `  ${example}`);
  return entry.commands.flatMap((child) => ("run" in child ? examplesOf(child).slice(0, 1) : examplesOf(child)));
}

function usageError(error: CommanderError, parser: Command, entry: Entry): UsageError {
  const name = nameOf(parser);
  const seeHelp = `See \`${name} --help\`.`;
  if (error.code === "commander.help" && "commands" in entry) {
    const names = entry.commands.map((child) => child.name).join(", ");
    return new UsageError(`${name} needs one of its commands: ${names}.`, seeHelp);
  }
  const [, problem = error.message, suggestion] =
    /^error: (.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(error.message) ?? [];
  const lacksDashes = "run" in entry && entry.takesCommand && /^[^-]/.test(parser.args[0] ?? "");
  const mayBeArgument = "run" in entry && entry.takesArguments && error.code === "commander.unknownOption";
  const advice =
    suggestion ??
    (lacksDashes ? "Your command and its options go after `--`." : undefined) ??
    (mayBeArgument ? "Arguments that start with a dash go after `--`." : undefined);
  return new UsageError(
    `${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`,
    advice ? `${advice} ${seeHelp}` : seeHelp,
  );
}

function nameOf(parser: Command): string {
  return parser.parent ? `${nameOf(parser.parent)} ${parser.name()}` : parser.name();
}

const EXAMPLES = [
  "dbg fix -- npm test",
  "dbg proposals accept 7f3a",
  "dbg locate -- python -m pytest",
  "dbg verify --since HEAD -- npm test",
];

/** What follows the main commands in `dbg --help`: examples of them, and the names of the `others`. */
function overview(others: readonly CommandEntry[]): string {
  const groups = [...new Set(others.map(({ heading = "" }) => heading))].map((heading) => {
    const names = others.filter((entry) => entry.heading === heading).map(({ name }) => name);
    return `  ${heading.padEnd(13)} ${names.join(" ")}`;
  });
  return `
Examples:
${EXAMPLES.map((example) => `  ${example}`).join("\n")}

More commands:
${groups.join("\n")}

\`dbg help COMMAND\` explains one, with examples. \`dbg help all\` describes each.
Exit status: 0 success, 1 a negative answer, 2 wrong usage or an error, 130 interrupted.`;
}
