// The commands that measure a program, and diagnose or heal its environment.
import type { CliCommand } from "./command.js";

export const profile: CliCommand = {
  name: "profile",
  summary: "measure a command's time and memory, and find its hot functions",
  description: "Runs any command in place. Its output and exit status pass through, and the report goes to stderr.",
  examples: [
    "dbg profile -- npm test",
    "dbg profile --runs 5 --output before.json -- python3 job.py",
    "dbg profile --runs 5 --compare before.json -- python3 job.py",
  ],
  flags: {
    "--output <FILE>": "save the run there too: as a flame graph if it ends in .html, a .cpuprofile, or else JSON",
    "--compare <FILE>": "say how this run differs from a saved one",
    "--runs <N>": "run it so often, which shows the noise (default: 1)",
    "--no-hotspots": "measure only time and memory, and load nothing into the command",
  },
  takesCommand: true,
  run: async (context) => (await import("../handlers/measure.js")).profile(context),
};

export const memory: CliCommand = {
  name: "memory",
  summary: "check a process's memory against a threshold, once or over time",
  description: "Exits 1 if the process is above the threshold. A watch also tells steady growth from a spike.",
  examples: ["dbg memory --pid 4242 --threshold 512", "dbg memory --pid 4242 --threshold 512 --watch --duration 1m"],
  flags: {
    "--pid <PID>": "the process",
    "--threshold <MB>": "the most resident memory that is in order",
    "--watch": "go on until it ends, stays above the threshold for 5s, or you press Ctrl-C",
    "--duration <DURATION>": "watch for so long, whatever the threshold",
    "--interval <DURATION>": "the time between two looks (default: 200ms)",
  },
  run: async (context) => (await import("../handlers/measure.js")).memory(context),
};

export const report: CliCommand = {
  name: "report",
  summary: "show saved timings and profiles across runs",
  examples: ["dbg report", "dbg report --skill billing"],
  flags: { "--skill <NAME>": "only this program's timings" },
  pipesJson: true,
  run: async (context) => (await import("../handlers/measure.js")).report(context),
};

const diagnose: CliCommand = {
  name: "diagnose",
  summary: "find what is wrong with a project's environment, and the command that mends it",
  description: "Changes nothing, shows no variable's value but PATH and HOME, and exits 1 if a check fails.",
  examples: ["dbg diagnose", "dbg diagnose billing --port 3000"],
  operands: { "[SKILL]": "one program: its folder, or the name in its captures and logs" },
  flags: { "--port <N>": "a port that should be free; repeatable" },
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).diagnose(context),
};

const health: CliCommand = {
  name: "health",
  summary: "check the disk, memory, state folder and recent captures",
  examples: ["dbg health"],
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).health(context),
};

const heal: CliCommand = {
  name: "heal",
  summary: "mend what a failing command lacks in its environment, and run it again",
  description: `Runs the command in place, several times if need be. With only a message it gives the plan.
Whatever deletes, replaces, installs or restarts needs DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1.`,
  examples: [
    "dbg heal -- npm test",
    "dbg heal \"Cannot find module 'left-pad'\"",
    "dbg heal --recreate .cache -- npm run build",
  ],
  operands: {
    "[MESSAGE...]": "an error to plan for, or - for stdin. With a command, the command's own failure counts",
  },
  flags: {
    "--retries <N>": "how often to wait and try again after an error that may pass (default: 3)",
    "--fallback <VARIABLE=URL>": "after a network error, try with the variable set to this address; repeatable",
    "--allow-install <NAME>": "a package to install though the project does not declare it; repeatable",
    "--recreate <DIR>": "a directory that may be replaced with an empty one; repeatable",
    "--restore <PATH[=BACKUP]>": "a file or directory that may be replaced with its backup; repeatable",
    "--restart-pid <PID>": "a service that may be ended, and started with --restart-with",
    "--restart-with <COMMAND>": "the command that starts that service",
  },
  takesArguments: true,
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).heal(context),
};

const classify: CliCommand = {
  name: "classify",
  summary: "say what kind of error this is, and whether a retry can help",
  description: "Reads a message, a traceback, a program's output or an error as JSON, and names the rule that decided.",
  examples: [
    'dbg classify "connect ECONNREFUSED 127.0.0.1:5432"',
    "dbg classify --json < error.log",
    "dbg classify -- '-bash: foo: command not found'",
  ],
  operands: {
    "[MESSAGE...]": "the error; without it, or with -, stdin is read. Put -- before one that starts with a dash",
  },
  takesArguments: true,
  run: async (context) => (await import("../handlers/classify.js")).classify(context),
};

const simulate: CliCommand = {
  name: "simulate",
  summary: "bring about a real error, and show how it is classified and would be healed",
  examples: ["dbg simulate timeout"],
  operands: { "<KIND>": "network, timeout, validation or permission" },
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).simulate(context),
};

const capture: CliCommand = {
  name: "capture",
  summary: "keep a redacted snapshot of a script's state",
  examples: ["dbg capture --skill deploy '{\"step\": 3}'"],
  operands: { "<STATE>": "JSON or text, or - for stdin" },
  flags: { "--skill <NAME>": "the program's name", "--label <TEXT>": "what the occasion is" },
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).capture(context),
};

const listCaptures: CliCommand = {
  name: "list-captures",
  summary: "list the snapshots that programs have kept",
  examples: ["dbg list-captures", "dbg list-captures --skill billing"],
  flags: { "--skill <NAME>": "only this program's" },
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).listCaptures(context),
};

const cleanup: CliCommand = {
  name: "cleanup",
  summary: "list or delete dbg's own captures, timings and profiles",
  examples: ["dbg cleanup", "DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1 dbg cleanup --skill billing --apply"],
  flags: {
    "--skill <NAME>": "only this program's",
    "--apply": "delete them; this needs DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1 too",
  },
  pipesJson: true,
  run: async (context) => (await import("../handlers/heal.js")).cleanup(context),
};

const shell: CliCommand = {
  name: "shell",
  summary: "print the Bash library",
  examples: ['eval "$(dbg shell)"'],
  run: async () => (await import("../handlers/heal.js")).shell(),
};

export const healing = [diagnose, health, heal, classify, simulate, capture, listCaptures, cleanup, shell];
