import fs from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { Lesson } from "@dbg/proposal";
import { EXIT } from "../exit-status.js";
import type { CliCommand, CommandGroup, Context } from "./command.js";

const list: CliCommand = {
  name: "list",
  summary: "list what accepted and rejected patches have taught, newest first",
  examples: ["dbg lessons list", "dbg lessons list --json"],

  async run(context) {
    const [lessons, { lessonsReport }] = await Promise.all([lessonsOf(context), import("../report/lessons.js")]);
    return { status: EXIT.success, json: { lessons }, text: () => lessonsReport(lessons, context.view) };
  },
};

const exportAll: CliCommand = {
  name: "export",
  summary: "write the lessons to a file, for another project",
  examples: ["dbg lessons export lessons.json"],
  operands: { "<FILE>": "the file to write; it may replace only an earlier export" },

  async run(context) {
    const [lessons, { formatLessons, parseLessons }, { exportReport }] = await Promise.all([
      lessonsOf(context),
      import("@dbg/loop"),
      import("../report/lessons.js"),
    ]);
    const file = fileOf(context);
    const existing = await fs.stat(file).catch(() => null);
    try {
      if (existing?.isFile() && existing.size > 0) parseLessons(await fs.readFile(file), file);
    } catch (cause) {
      throw await fileError(`${file} exists, and is not an export of lessons.`, "Name another file.", cause);
    }
    await fs.writeFile(file, formatLessons(lessons)).catch(async (cause: unknown) => {
      throw await fileError(`Cannot write ${file}.`, "Name a file in a folder that you can write to.", cause);
    });
    const json = { file, exported: lessons.length };
    return { status: EXIT.success, json, text: () => exportReport(json) };
  },
};

const importAll: CliCommand = {
  name: "import",
  summary: "add the lessons of an export",
  description: "Adds those that the project does not have yet. If anything in the file is invalid, it adds none.",
  examples: ["dbg lessons import lessons.json"],
  operands: { "<FILE>": "what `dbg lessons export` wrote; - reads stdin" },

  async run(context) {
    const [{ parseLessons }, { withStore }, { importReport }] = await Promise.all([
      import("@dbg/loop"),
      import("../store.js"),
      import("../report/lessons.js"),
    ]);
    const file = context.operands[0] === "-" ? null : fileOf(context);
    const reading = file ? fs.readFile(file) : buffer(process.stdin.isTTY ? new Blob([]).stream() : process.stdin);
    const bytes = await reading.catch(async (cause: unknown) => {
      throw await fileError(`Cannot read ${file ?? "stdin"}.`, "Name a file that `dbg lessons export` wrote.", cause);
    });
    const lessons = parseLessons(bytes, file ?? "The input");
    const imported = await withStore(context.project, (store) => store.addLessons(lessons));
    const json = { imported, known: lessons.length - imported };
    return { status: EXIT.success, json, text: () => importReport(json, context.view) };
  },
};

export const lessons: CommandGroup = {
  name: "lessons",
  summary: "list, export or import what dbg remembers of earlier patches",
  commands: [list, exportAll, importAll],
};

export async function lessonsOf({ project }: Context): Promise<Lesson[]> {
  const { withStoreIfAny } = await import("../store.js");
  return (await withStoreIfAny(project, (store) => store.lessons())) ?? [];
}

const fileOf = ({ operands: [file = ""], view }: Context): string => path.resolve(view.directory ?? ".", file);

async function fileError(message: string, hint: string, cause: unknown): Promise<Error> {
  const { DbgError } = await import("@dbg/core");
  return new DbgError("unusable_file", message, { hint, cause });
}
