// The commands about what dbg has proposed, and what it has learnt from the decisions.
import type { CliCommand, CommandGroup } from "./command.js";

const ID = { "<ID>": "a proposal's id, or a start of it that no other has" };

const list: CliCommand = {
  name: "list",
  summary: "list the project's proposals, newest first",
  examples: ["dbg proposals list", "dbg proposals list --status open --json"],
  flags: { "--status <STATUS>": "only those that are open, accepted, rejected or rolled_back" },
  run: async (context) => (await import("../handlers/proposals.js")).list(context),
};

const show: CliCommand = {
  name: "show",
  summary: "print a proposal's report, its alternatives and its history",
  examples: ["dbg proposals show 7f3a", "dbg proposals show 7f3a --patch", "dbg proposals show 7f3a --format markdown"],
  operands: ID,
  flags: {
    "--patch": "print only the diff, as `git apply` takes it",
    "--alternative <N>": "print only the diff of that alternative",
    "--test": "print only the diff that adds the test that dbg wrote",
  },
  settings: ["format"],
  run: async (context) => (await import("../handlers/proposals.js")).show(context),
};

const accept: CliCommand = {
  name: "accept",
  summary: "apply a proposal's patch",
  description: "Applies the whole patch, or nothing if its lines have changed since it was made.",
  examples: ["dbg proposals accept 7f3a", "dbg proposals accept 7f3a --alternative 1"],
  operands: ID,
  flags: {
    "--alternative <N>": "apply that alternative, as `show` numbers them",
    "--reason <TEXT>": "why, for the audit trail",
  },
  run: async (context) => (await import("../handlers/proposals.js")).accept(context),
};

const reject: CliCommand = {
  name: "reject",
  summary: "turn a proposal down",
  examples: ["dbg proposals reject 7f3a --reason 'The test is wrong'"],
  operands: ID,
  flags: { "--reason <TEXT>": "why, for the audit trail" },
  run: async (context) => (await import("../handlers/proposals.js")).reject(context),
};

const rollback: CliCommand = {
  name: "rollback",
  summary: "take back an accepted patch",
  description: "Takes back the whole patch, or nothing if its lines have changed since it was applied.",
  examples: ["dbg proposals rollback 7f3a"],
  operands: ID,
  flags: { "--reason <TEXT>": "why, for the audit trail" },
  run: async (context) => (await import("../handlers/proposals.js")).rollback(context),
};

const audit: CliCommand = {
  name: "audit",
  summary: "print who did what to a proposal, or to all of them",
  examples: ["dbg proposals audit", "dbg proposals audit 7f3a --json"],
  operands: { "[ID]": "only this proposal" },
  run: async (context) => (await import("../handlers/proposals.js")).audit(context),
};

export const proposals: CommandGroup = {
  name: "proposals",
  summary: "list, read, accept, reject or roll back what dbg has proposed",
  commands: [list, show, accept, reject, rollback, audit],
};

const listLessons: CliCommand = {
  name: "list",
  summary: "list what accepted and rejected patches have taught, newest first",
  examples: ["dbg lessons list", "dbg lessons list --json"],
  run: async (context) => (await import("../handlers/lessons.js")).listLessons(context),
};

const exportLessons: CliCommand = {
  name: "export",
  summary: "write the lessons to a file, for another project",
  examples: ["dbg lessons export lessons.json"],
  operands: { "<FILE>": "the file to write; it may replace only an earlier export" },
  run: async (context) => (await import("../handlers/lessons.js")).exportLessons(context),
};

const importLessons: CliCommand = {
  name: "import",
  summary: "add the lessons of an export",
  description: "Adds those that the project does not have yet. If anything in the file is invalid, it adds none.",
  examples: ["dbg lessons import lessons.json"],
  operands: { "<FILE>": "what `dbg lessons export` wrote; - reads stdin" },
  run: async (context) => (await import("../handlers/lessons.js")).importLessons(context),
};

export const lessons: CommandGroup = {
  name: "lessons",
  summary: "list, export or import what dbg remembers of earlier patches",
  commands: [listLessons, exportLessons, importLessons],
};

export const scan: CliCommand = {
  name: "scan",
  summary: "find remembered mistakes before they fail",
  description:
    "Reads the project's source for the mistakes that accepted patches mended. It runs nothing and changes nothing, " +
    "so no finding is verified. Exits with 1 if it finds any.",
  examples: ["dbg scan", "dbg scan --protect 'src/legacy/**' --json"],
  settings: ["protect"],
  run: async (context) => (await import("../handlers/lessons.js")).scan(context),
};
