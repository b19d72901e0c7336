// The commands that run the user's code, to mend it or to learn about it.
import type { Question } from "@dbg/loop";
import type { CliCommand, CommandGroup } from "./command.js";

/** What every command takes that runs the user's command in a copy of the project. */
const IN_A_COPY = ["budget", "hangAfter", "include", "testReport", "allowNetwork"] as const;

const FAILURE_FLAGS = {
  "--from-error <FILE>": "a stack trace or report, or - for stdin; the command may then be left out",
  "--hint <TEXT>": "what you know about the bug",
};

export const fix: CliCommand = {
  name: "fix",
  summary: "find a patch that makes a failing command pass",
  description:
    "Runs COMMAND in a copy of the project, searches for a small patch that makes it pass, and keeps the result as " +
    "a proposal. Without --apply, nothing outside .dbg/ changes.",
  examples: [
    "dbg fix -- npm test",
    "dbg fix --apply --budget 5m -- npx vitest run",
    "dbg fix --protect 'src/generated/**' -- 'npm run build && npm test'",
    "dbg fix --model openai/local --base-url http://127.0.0.1:8080/v1 -- pytest",
    "dbg fix --from-error trace.txt",
  ],
  flags: {
    "--apply": "apply the patch if its status is fixed; if files change meanwhile, it is verified again first",
    ...FAILURE_FLAGS,
    "--show-prompt": "print what a model or agent would be sent first, and send nothing",
    "--no-search": "leave all proposing to the model or agent",
    "--no-lessons": "do not use what earlier decisions have taught",
  },
  settings: [
    ...(["budget", "hangAfter", "maxIterations", "thorough", "confidenceThreshold"] as const),
    ...(["protect", "include", "testReport", "allowNetwork", "jobs"] as const),
    ...(["maxDuration", "maxMemory", "model", "baseUrl", "modelSteps", "agent", "contextTokens", "format"] as const),
  ],
  takesCommand: true,
  run: async (context) => (await import("../handlers/fix.js")).fix(context),
};

export const locate: CliCommand = {
  name: "locate",
  summary: "rank the lines most likely to cause a failure",
  description: "Runs COMMAND in a copy of the project and ranks suspect lines. It proposes and stores nothing.",
  examples: ["dbg locate -- npm test", "dbg locate --json -C ../shop -- node check.js"],
  flags: FAILURE_FLAGS,
  settings: [...IN_A_COPY, "protect", "jobs", "maxDuration", "maxMemory", "format"],
  takesCommand: true,
  run: async (context) => (await import("../handlers/fix.js")).locate(context),
};

export const verify: CliCommand = {
  name: "verify",
  summary: "judge whether a patch mends a failure honestly",
  description:
    "Runs COMMAND in copies of the project with and without a change, and looks for weakened tests, special " +
    "cases, changed lines that no test holds, and behaviour that changed besides. It changes none of your files.",
  examples: ["dbg verify --since HEAD -- npm test", "dbg verify --patch fix.patch -- python -m pytest"],
  flags: {
    "--patch <FILE>": "a diff that is not applied yet; - reads stdin",
    "--since <REF>": "judge all that has changed since this commit, untracked files too",
    "--allow-test-changes": "accept changed tests, snapshots and runner settings",
  },
  settings: IN_A_COPY,
  takesCommand: true,
  run: async (context) => (await import("../handlers/investigate.js")).verify(context),
};

export const flaky: CliCommand = {
  name: "flaky",
  summary: "measure how often a command fails, and find out why",
  description:
    "Runs COMMAND many times in a copy of the project, then changes one thing at a time: the order of the tests, " +
    "the random seed, the time zone, the clock and the load.",
  examples: ["dbg flaky -- npm test", "dbg flaky --runs 100 -- python -m pytest"],
  flags: { "--runs <N>": "how often to run COMMAND as it is (default: 20)" },
  settings: IN_A_COPY,
  takesCommand: true,
  run: async (context) => (await import("../handlers/investigate.js")).flaky(context),
};

export const bisect: CliCommand = {
  name: "bisect",
  summary: "find the commit that made a command fail",
  description:
    "Runs COMMAND on earlier commits, in copies of the project, and skips those that do not build or fail " +
    "differently from HEAD. Your files, index and .git stay as they are.",
  examples: ["dbg bisect -- npm test", "dbg bisect --good v1.2.0 -- python -m pytest"],
  flags: { "--good <REF>": "a commit at which COMMAND passes; without it, dbg finds one" },
  settings: IN_A_COPY,
  takesCommand: true,
  run: async (context) => (await import("../handlers/investigate.js")).bisect(context),
};

const asking = (kind: Question["kind"], own: Pick<CliCommand, "summary" | "examples" | "operands">): CliCommand => ({
  name: kind,
  ...own,
  flags: { "--test <NAME>": "a part of the test's name (default: the first that fails)" },
  settings: IN_A_COPY,
  takesCommand: true,
  run: async (context) => (await import("../handlers/investigate.js")).ask(kind, context),
});

export const questions: Record<Question["kind"], CliCommand> = {
  why: asking("why", {
    summary: "trace a value back to where it came from",
    examples: ["dbg ask why -- npm test", "dbg ask why src/cart.js:25 i -- npm test"],
    operands: {
      "[FILE:LINE]": "where the value is (default: where the test failed)",
      "[EXPRESSION]": "which value on that line",
    },
  }),
  calls: asking("calls", {
    summary: "list the calls that a test made, with arguments and results",
    examples: ["dbg ask calls subtotal -- npm test", "dbg ask calls --test 'empty cart' -- npm test"],
    operands: { "[FUNCTION]": "only the calls of this function (default: the outermost)" },
  }),
  writes: asking("writes", {
    summary: "list who wrote a field, a key or a variable",
    examples: ["dbg ask writes addons -- python -m pytest"],
    operands: { "<NAME>": "its name" },
  }),
};

export const tryPatch: CliCommand = {
  name: "try",
  summary: "see whether a patch mends the failing tests, and what it breaks nearby",
  examples: ["dbg ask try fix.patch -- npm test"],
  operands: { "<FILE>": "a diff that is not applied yet; - reads stdin" },
  settings: [...IN_A_COPY, "protect"],
  takesCommand: true,
  run: async (context) => (await import("../handlers/investigate.js")).tryPatch(context),
};

export const ask: CommandGroup = {
  name: "ask",
  summary: "ask why a value is what it is, who called or wrote it, or what a patch does",
  description: "Answers from a run of one test, or a few, in a copy of the project. COMMAND may fail or pass.",
  commands: [...Object.values(questions), tryPatch],
};

const DEBUGGER = `Runs a Node or Python program in place, carries out the commands, and prints one transcript.
The program waits for the first c. Its arguments go after --.

  b WHERE [if COND]  break at a function, Class.method or FILE:LINE
  t FILE:LINE EXPR   record a value at each pass, without stopping
  c  n  s  r         continue, next line, step in, run to the return
  p EXPR  pp EXPR    print a value; pp locals() prints every local
  a  w  l            arguments, stack, source
  u  d               select the caller's frame, or the callee's
  tbreak  cl  q      break once, clear breakpoints, quit

These are answered as \`dbg ask\` does, from a recorded run in a copy of the project:

  why [FILE:LINE] [EXPR]  where a value came from; a bare EXPR is on the line of the stop
  calls [FUNCTION]        the calls made, with arguments and results
  writes NAME             who wrote a field, a key or a variable`;

export const debug: CliCommand = {
  name: "debug",
  summary: "run debugger commands on a Node or Python program",
  description: DEBUGGER,
  examples: [
    'dbg debug cart.py "b total" c "p items" w',
    'dbg debug -m shop.cart "t shop/cart.py:12 price" c -- --verbose',
    'dbg debug --run "npm test" "b src/cart.ts:12 if n > 3" c a',
  ],
  operands: { "[SCRIPT]": "the program, unless -m or --run names it", "[COMMAND...]": "one word each (default: c)" },
  flags: {
    "-m, --module <MODULE>": "debug a Python module",
    "--run <COMMAND>": "debug every Node and Python process of a command",
    "--output <FILE>": "save the transcript there too",
    "--test <NAME>": "the test that why, calls and writes are about (default: the first that fails)",
    "--timeout <DURATION>": "time for the whole session (default: 60s)",
  },
  takesArguments: true,
  run: async (context) => (await import("../handlers/debug.js")).debug(context),
};

export const analyze: CliCommand = {
  name: "analyze",
  summary: "find patterns of failure in logs, and write proposals for them",
  description:
    "Reads logs in most formats. It changes nothing outside .dbg/, and exits 0 unless --fail-on says otherwise.",
  examples: [
    "dbg analyze logs",
    "dbg analyze app.log --days 1 --fail-on HIGH",
    "dbg analyze --fix -- npm test",
    "dbg analyze --watch",
  ],
  operands: { "[PATH...]": "files, folders, or - for stdin (default: logs)" },
  flags: {
    "--days <N>": "the length of the window (default: 7)",
    "--now <ISO_TIME>": "its end (default: the present)",
    "--categories <A,B>": "only the services in these folders",
    "--field <ROLE=NAME>": "the field that holds the time, level, service, message, duration or error; repeatable",
    "--map <TEXT=MEANING>": "a level as error or info, a zone as +05:30, or date as dmy or mdy; repeatable",
    "--no-proposals": "only report",
    "--fail-on <IMPACT>": "exit 1 for a pattern of LOW, MEDIUM, HIGH or CRITICAL impact, or above",
    "--fix": "seek a verified patch for the first errors, with the command after --",
    "--watch": "go on reading new lines, and report each pattern as it appears",
    "--interval <DURATION>": "the time between two looks of --watch (default: 1s)",
  },
  settings: [
    ...(["recurringThreshold", "errorRateThreshold", "rateLimitThreshold", "slowdownThreshold", "minSamples"] as const),
    ...(["webhook", "webhookFormat", "budget", "confidenceThreshold", "protect", "allowNetwork"] as const),
    ...(["model", "baseUrl", "modelSteps", "agent"] as const),
  ],
  takesArguments: true,
  run: async (context) => (await import("../handlers/analyze.js")).analyze(context),
};
