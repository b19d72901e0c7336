import fs from "node:fs";
import path from "node:path";
import { decodeText } from "@dbg/runner";
import type { Context } from "./commands/command.js";
import { flagOf } from "./handlers/shared.js";
import { UsageError } from "./parse.js";
import { word } from "./settings/values.js";
import { readStdin } from "./stdin.js";

const LARGEST_BYTES = 4 * 2 ** 20;

/** The text that `--from-error` names. */
export async function readReport(context: Context): Promise<string | undefined> {
  const typed = flagOf(context, "fromError", word);
  if (typed === undefined) return undefined;
  const text =
    typed === "-" ? (context.caller?.input ?? (await readStdin())) : readFile(typed, path.resolve(context.cwd, typed));
  if (text.trim() !== "") return text.replace(/^\uFEFF/, "");
  throw new UsageError(
    `${typed === "-" ? "stdin" : typed} is empty.`,
    "It should hold a stack trace or a report of the error.",
  );
}

function readFile(typed: string, file: string): string {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  if (!stats || stats.isDirectory())
    throw new UsageError(
      `There is no file ${typed.slice(0, 200)}.`,
      "Save the error in a file, or pipe it to --from-error -.",
    );
  if (stats.size > LARGEST_BYTES)
    throw new UsageError(`${typed} is larger than 4 MB.`, "Give only the part with the error.");
  return decodeText(fs.readFileSync(file)).text;
}
