import fs from "node:fs/promises";
import { DbgError } from "@dbg/core";
import { formatLessons, parseLessons, scan as scanProject } from "@dbg/loop";
import type { Lesson } from "@dbg/proposal";
import type { Answer, Context } from "../commands/command.js";
import { fileNamed, readBytes } from "../input.js";
import { exportReport, importReport, lessonsReport, scanReport } from "../report/lessons.js";
import { withStore, withStoreIfAny } from "../store.js";
import { answer } from "./shared.js";

export async function listLessons(context: Context): Promise<Answer> {
  const lessons = await lessonsOf(context);
  return answer({ lessons }, () => lessonsReport(lessons, context.view));
}

export async function exportLessons(context: Context): Promise<Answer> {
  const lessons = await lessonsOf(context);
  const file = fileNamed(context.operands[0] ?? "", context);
  const existing = await fs.stat(file).catch(() => null);
  try {
    if (existing?.isFile() && existing.size > 0) parseLessons(await fs.readFile(file), file);
  } catch (cause) {
    throw fileError(`${file} exists, and is not an export of lessons.`, "Name another file.", cause);
  }
  await fs.writeFile(file, formatLessons(lessons)).catch((cause: unknown) => {
    throw fileError(`Cannot write ${file}.`, "Name a file in a folder that you can write to.", cause);
  });
  const json = { file, exported: lessons.length };
  return answer(json, () => exportReport(json));
}

export async function importLessons(context: Context): Promise<Answer> {
  const [typed = "-"] = context.operands;
  const file = typed === "-" ? null : fileNamed(typed, context);
  const bytes = await readBytes(typed, context).catch((cause: unknown) => {
    throw fileError(`Cannot read ${file ?? "stdin"}.`, "Name a file that `dbg lessons export` wrote.", cause);
  });
  const lessons = parseLessons(bytes, file ?? "The input");
  const imported = await withStore(context.project, (store) => store.addLessons(lessons));
  const json = { imported, known: lessons.length - imported };
  return answer(json, () => importReport(json, context.view));
}

export async function scan(context: Context): Promise<Answer> {
  const { project, settings, interrupts, view } = context;
  const lessons = await lessonsOf(context);
  const found = await scanProject({ project, lessons, protect: settings.protect, signal: interrupts.signal });
  return answer({ verified: false, ...found }, () => scanReport(found, view), found.findings.length === 0);
}

async function lessonsOf({ project }: Context): Promise<Lesson[]> {
  return (await withStoreIfAny(project, (store) => store.lessons())) ?? [];
}

const fileError = (message: string, hint: string, cause: unknown): DbgError =>
  new DbgError("unusable_file", message, { hint, cause });
