import { DbgError } from "@dbg/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { CliCommand, CommandEntry } from "../../src/commands/command.js";
import { commands } from "../../src/commands/index.js";
import { parseArguments } from "../../src/parse.js";
import { dbg, newProject } from "../support/cli.js";

function leaves(entries: readonly CommandEntry[], above: string[] = []): [string, CliCommand][] {
  return entries.flatMap((entry) =>
    "run" in entry ? [[[...above, entry.name].join(" "), entry]] : leaves(entry.commands, [...above, entry.name]),
  );
}

function throwing(error: unknown): CliCommand[] {
  return [{ name: "boom", summary: "", examples: ["dbg boom"], run: () => Promise.reject(error) }];
}

test.each(leaves(commands))(
  "%s has examples that parse, in its own help and in that of all commands",
  async (name, command) => {
    expect((await dbg(["help", "all"])).stdout).toContain(`dbg ${name}`);
    const help = await dbg([...name.split(" "), "--help"]);
    expect(help.status).toBe(0);
    for (const example of command.examples) {
      expect(help.stdout).toContain(example);
      const words = /dbg (.*?)(?:\)")?$/.exec(example)![1]!.match(/'[^']*'|\S+/g)!;
      expect(parseArguments(words, commands)).toMatchObject({ kind: "run", command });
    }
  },
);

test("--help describes four commands, and names every other", async () => {
  const { stdout } = await dbg(["--help"]);
  const described = commands.filter(({ summary }) => stdout.includes(summary.slice(0, 30)));
  expect(described.map(({ name }) => name)).toEqual(["fix", "locate", "verify", "proposals"]);
  expect(stdout.split(/\s+/)).toEqual(expect.arrayContaining(commands.map(({ name }) => name)));
});

test("the version and the help are JSON when asked", async () => {
  const { stdout } = await dbg(["--version"]);
  expect(stdout).toMatch(/^\d+\.\d+\.\d+.*\n$/);
  expect((await dbg(["--version", "--json"])).json).toEqual({ schemaVersion: 1, version: stdout.trim() });
  expect((await dbg(["help", "proposals", "accept"])).stdout).toContain("Usage: dbg proposals accept");
  expect((await dbg(["help", "fix", "--json"])).json.help).toContain("Usage: dbg fix [options] -- COMMAND...");
});

test.each([
  [[], /needs one of its commands: fix/],
  [["proposals"], /needs one of its commands: list/],
  [["bisct"], /Did you mean bisect/],
  [["fxi"], /Unknown command 'fxi'.*Did you mean fix/],
  [["fix"], /needs your command/],
  [["fix", "--"], /needs your command/],
  [["fix", "--", ""], /needs your command/],
  [["fix", "npm", "test"], /fix -- npm test/],
  [["fix", "node", "--test"], /go after `--`/],
  [["classify", "-bash: foo"], /go after `--`/],
  [["fix", "--aply", "--", "x"], /Did you mean --apply/],
  [["fix", "--budget"], /argument missing/],
  [["fix", "--budget", "soon", "--", "x"], /--budget cannot be "soon"/],
  [["fix", "--format", "html", "--", "x"], /markdown or sarif/],
  [["locate", "--apply", "--", "x"], /Unknown option '--apply'/],
  [["proposals", "show"], /Missing required argument 'ID'/],
  [["proposals", "show", "a", "b"], /Too many arguments/],
  [["proposals", "list", "--status", "new"], /open, accepted/],
  [["proposals", "list", "--", "npm", "test"], /runs no command/],
  [["proposals", "accept", "a", "--alternative", "0"], /1 or more/],
  [["proposals", "list", "-C", "no/such/folder"], /no\/such\/folder/],
])("%j exits 2 with a hint, as text or as JSON", async (argv, expected) => {
  const project = newProject();

  const { status, json, stderr } = await project.dbg(["--json", ...argv]);
  expect([status, stderr, json.schemaVersion]).toEqual([2, "", 1]);
  expect(json.error).toEqual({ code: expect.any(String), message: expect.any(String), hint: expect.any(String) });
  expect(`${json.error.message} ${json.error.hint}`).toMatch(expected);

  const text = await project.dbg(argv);
  expect([text.status, text.stdout]).toEqual([2, ""]);
  expect(text.stderr).toMatch(/^error: .+\nhint: .+\n$/);
});

test("-C and --json are read before, between and after the command's names", async () => {
  const { root } = newProject();
  for (const at of [0, 1, 2]) {
    const argv = ["proposals", "list"].toSpliced(at, 0, "-C", root, "--json");
    expect(parseArguments(argv, commands)).toMatchObject({ directory: root });
    expect((await dbg(argv)).json).toEqual({ schemaVersion: 1, proposals: [] });
  }
});

test("whatever follows -- is the user's command, word for word", () => {
  const word = fc.oneof(fc.string(), fc.constantFrom("--", "--json", "-C", "--help", "--apply", "--version"));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const request = parseArguments(["fix", "--", ...words], commands);
      expect(request).toEqual(
        expect.objectContaining({ userCommand: words, directory: undefined, flags: { lessons: true, search: true } }),
      );
    }),
    { seed: 1 },
  );
});

test("a flag's value is not taken for one of dbg's flags", () => {
  const request = parseArguments(["proposals", "reject", "a", "--reason", "-Copied"], commands);
  expect(request).toMatchObject({ flags: { reason: "-Copied" }, directory: undefined });
});

test("an unexpected error is explained, and shows its stack only on request", async () => {
  const commands = throwing(new TypeError("x is not a function"));

  const quiet = await newProject().dbg(["boom", "--json"], { commands });
  expect([quiet.status, quiet.json.error.code, quiet.stderr]).toEqual([2, "internal_error", ""]);
  const loud = await newProject().dbg(["boom"], { commands, env: { DBG_LOG_LEVEL: "debug" } });
  expect(loud.stderr).toMatch(/This is a bug in dbg.*usage\.test\.ts/s);
});

test("a package's hint names dbg the way the user called it", async () => {
  const commands = throwing(new DbgError("odd", "Odd \x1b[2J.", { hint: "Run `dbg proposals list`." }));
  const { stderr } = await newProject().dbg(["boom"], { commands, env: { DBG_LAUNCHER: "../my tools/dbg" } });
  expect(stderr).toBe("error: Odd \\x1b[2J.\nhint: Run `'../my tools/dbg' -C ROOT proposals list`.\n");
});
