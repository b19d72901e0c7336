import { shellLine } from "@dbg/runner";
import type { Tool as Listing, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { analyze, bisect, debug, fix, flaky, locate, questions, tryPatch, verify } from "../commands/code.js";
import type { CliCommand } from "../commands/command.js";
import { profile } from "../commands/operations.js";
import { UsageError } from "../parse.js";

/** A tool's call, as what a command of dbg is given. */
export interface Invocation {
  command: CliCommand;
  flags: Record<string, string | string[] | true>;
  operands?: string[];
  userCommand?: string[];
  /** What a flag or an operand `-` stands for. */
  input?: string | undefined;
}

export interface Tool {
  listing: Listing;
  /** Throws a `UsageError` for arguments that do not fit the schema. */
  read(input: unknown): { invocation: Invocation; directory?: string | undefined; json?: boolean | undefined };
}

const text = (description: string) => z.string().min(1).optional().describe(description);
/** The server's own stdin and stdout carry the protocol. */
const file = z
  .string()
  .min(1)
  .refine((name) => !/^\/+(dev\/(std|fd\/)|proc\/)/.test(name), "Expected a file, and not a stream");
const toggle = (description: string) => z.boolean().optional().describe(description);
const runs = (description: string) => z.int().min(1).max(100_000).optional().describe(description);
const duration = (description: string) => z.union([z.string(), z.number()]).optional().describe(description);

const command = z
  .union([z.string().min(1), z.array(z.string()).min(1)], { error: "Expected a line or a list of words" })
  .describe('One line for the shell, "npm test", or words, ["npm", "test"]');
const budget = duration("Time for the whole call, such as 90s or 5m");

const COMMON = z.object({
  directory: text("Where the command runs and paths start. Default: the server's directory"),
  json: toggle("Answer with all fields as JSON, which is longer than the report"),
});

const FAILURE = {
  command: command.optional(),
  error: text("The reported stack trace or error, so that only this failure counts. Enough without a command"),
  hint: text("What you know about the bug"),
  maxDuration: duration("Count the command as failing when it takes longer, such as 2s"),
  budget,
};

/** The command can be anything, and a copy of the project does not keep it from other files or from the network. */
const RUNS_A_COMMAND = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

export const tools: readonly Tool[] = [
  tool(
    "fix",
    "Search for a small patch that makes a failing command pass, in copies of the project. Answers fixed, partial " +
      "or no fix, with the cause, the checks and the diff. Changes no source file unless `apply` is true.",
    {
      ...FAILURE,
      thorough: toggle("Go on to unlikely edits, until the budget ends"),
      protect: z.array(z.string()).optional().describe("Globs of files that no patch may touch"),
      apply: toggle("Write the patch to the project's files, if it is called fixed and still holds on them"),
    },
    (input) => aboutFailure(fix, input),
  ),
  tool(
    "locate",
    "Rank the lines most likely to cause a failure, with the values seen there and tested hypotheses. Runs the " +
      "command in a copy of the project.",
    FAILURE,
    (input) => aboutFailure(locate, input),
  ),
  tool(
    "ask",
    "Ask about a recorded run of one test, which may fail or pass. `why`: the steps that made a value what it is, " +
      "each with line, code and value. `calls`: the calls it made, with arguments and results. `writes`: who wrote " +
      "a field or variable. Runs in a copy. Until a file changes, further questions on that test cost no run.",
    {
      command,
      question: z.enum(["why", "calls", "writes"]),
      at: text("For why: FILE:LINE. Default: where the test failed"),
      expression: text("For why: which value on that line"),
      name: text("For calls: only this function. For writes: the field, key or variable"),
      test: text("A part of the test's name. Default: the first that fails"),
      budget,
    },
    ({ command, question, at, expression, name, ...flags }) => {
      if (question === "why" ? name || (expression && !at) : at || expression) {
        const hint = "`why` takes `at`, and with it `expression`. `calls` and `writes` take `name`.";
        throw new UsageError(`These arguments do not fit \`${question}\`.`, hint);
      }
      const operands = [at, expression, name].filter((operand) => operand !== undefined);
      return { ...invoking(questions[question], flags, command), operands };
    },
  ),
  tool(
    "try",
    "Run the failing tests, and the passing ones nearby, with a patch that is not applied yet, in a copy of the " +
      "project. Says what it mends and breaks. Far quicker than `verify`, but no verdict.",
    { command, patch: z.string().min(1).describe("The text of a unified diff"), budget },
    ({ command, patch, ...flags }) => ({ ...invoking(tryPatch, flags, command), operands: ["-"], input: patch }),
  ),
  tool(
    "verify",
    "Judge a change before calling it done: runs the command with and without it in copies of the project, and " +
      "looks for weakened tests and special cases. Answers accepted, rejected, inconclusive or needs_review, and names untested lines. By default the " +
      "change is all that differs from HEAD.",
    {
      command,
      since: text("The commit before the change, which the files already hold"),
      patch: text("Or the text of a unified diff that is not applied yet"),
      patchFile: file.optional().describe("Or a file that holds such a diff"),
      allowTestChanges: toggle("Accept changed tests and runner settings. Only if the user agreed to them"),
      budget,
    },
    ({ command, since, patch, patchFile, ...flags }) => {
      if ([since, patch, patchFile].filter(Boolean).length > 1)
        throw new UsageError("`verify` takes only one of since, patch and patchFile.", "Leave the others out.");
      const change = patch || patchFile ? { patch: patchFile ?? "-" } : { since: since ?? "HEAD" };
      return { ...invoking(verify, { ...flags, ...change }, command), input: patch };
    },
  ),
  tool(
    "debug",
    "Run debugger commands on a Node or Python program and get one transcript. It runs in the project itself, " +
      "with no input. Name the program with one of `script`, `module` and `command`.",
    {
      script: text("A JavaScript, TypeScript or Python file"),
      module: text("A Python module"),
      command: command.optional(),
      commands: z
        .array(z.string())
        .describe(
          "As in pdb: `b FUNCTION`, `b FILE:LINE if COND`, c, n, s, r, `p EXPR`, `pp EXPR`, a, w, l, u, d, q. " +
            "`t FILE:LINE EXPR` records a value at each pass. The program waits for the first c",
        ),
      args: z.array(z.string()).optional().describe("The program's arguments"),
      timeout: duration("Time for the session. Default: 60s"),
    },
    ({ script, command, commands, args, ...flags }) => {
      if ([script, flags.module, command].filter(Boolean).length !== 1)
        throw new UsageError("`debug` needs exactly one of script, module and command.", 'Such as script: "app.py".');
      const run = Array.isArray(command) && command.length > 1 ? shellLine(command) : command;
      return {
        ...invoking(debug, { ...flags, run }, args),
        operands: [...(script ? [operand(script)] : []), ...commands],
      };
    },
  ),
  tool(
    "flaky",
    "Measure how often a command fails, in a copy of the project, and test whether order, seed, time zone, clock " +
      "or load is the cause.",
    { command, runs: runs("Default: 20"), budget },
    ({ command, ...flags }) => invoking(flaky, flags, command),
  ),
  tool(
    "bisect",
    "Find the commit that made a command fail. Works in copies: the files, the index and HEAD stay as they are.",
    { command, good: text("A commit at which the command passes. Default: dbg finds one"), budget },
    ({ command, ...flags }) => invoking(bisect, flags, command),
  ),
  tool(
    "profile",
    "Measure a command's time and memory, and find its hot functions. It runs in the project itself, with no " +
      "input and no time limit.",
    {
      command,
      runs: runs("Several runs show the noise. Default: 1"),
      output: file.optional().describe("Save the run in this file, replacing it, for a later `compare`"),
      compare: file.optional().describe("A saved run to compare with"),
    },
    ({ command, ...flags }) => invoking(profile, flags, command),
  ),
  tool(
    "analyze",
    "Find recurring errors, high error rates, rate limits and slowdowns in log files. Keeps its proposals in .dbg/.",
    {
      paths: z.array(file).optional().describe("Files or folders. Default: logs"),
      days: z.number().positive().optional().describe("The length of the window. Default: 7"),
      now: text("Its end, as an ISO time. Default: the present"),
      categories: z.array(z.string()).optional().describe("Only the services in these folders"),
    },
    ({ paths = [], categories, ...flags }) => ({
      ...invoking(analyze, { ...flags, categories: categories?.join(",") || undefined }),
      operands: paths.map(operand),
    }),
    // It posts to a webhook if the user has named or trusted one.
    { ...RUNS_A_COMMAND, destructiveHint: false },
  ),
];

function tool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  invoke: (input: z.output<z.ZodObject<Shape>>) => Invocation,
  annotations: ToolAnnotations = RUNS_A_COMMAND,
): Tool {
  const schema = z.strictObject({ ...shape, ...COMMON.shape });
  const { $schema: _, ...inputSchema } = z.toJSONSchema(schema);
  return {
    listing: { name, description, annotations, inputSchema: inputSchema as Listing["inputSchema"] },
    read(input) {
      const { data, error } = schema.safeParse(input);
      if (error) {
        const faults = error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
        throw new UsageError(`${faults.join(". ")}.`, `\`${name}\` takes ${Object.keys(schema.shape).join(", ")}.`);
      }
      const { directory, json, ...own } = data as z.output<typeof COMMON>;
      return { invocation: invoke(own as z.output<z.ZodObject<Shape>>), directory, json };
    },
  };
}

function aboutFailure(
  called: CliCommand,
  { command, error, ...flags }: z.output<z.ZodObject<typeof FAILURE>>,
): Invocation {
  if (!command && !error) throw new UsageError("Give a `command`, an `error` or both.", 'Such as command: "npm test".');
  return { ...invoking(called, { ...flags, fromError: error && "-" }, command), input: error };
}

function invoking(
  called: CliCommand,
  given: Record<string, string | number | boolean | string[] | undefined>,
  userCommand: string | string[] = [],
): Invocation {
  const flags: Invocation["flags"] = {};
  for (const [name, value = false] of Object.entries(given))
    if (value !== false) flags[name] = typeof value === "number" ? String(value) : value;
  return { command: called, flags, userCommand: [userCommand].flat() };
}

const operand = (name: string): string => (name.startsWith("-") ? `./${name}` : name);
