import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { DbgError } from "@dbg/core";
import { decodeText, streamDecoder } from "@dbg/runner";
import type { Context } from "./commands/command.js";
import { UsageError } from "./parse.js";

const LARGEST_REPORT = 4 * 2 ** 20;

/** A file that the user has named, from where they stand. */
export const fileNamed = (typed: string, { view }: Context): string => path.resolve(view.directory ?? ".", typed);

/** The bytes of a file, or for `-` of stdin. */
export async function readBytes(typed: string, context: Context): Promise<Buffer> {
  if (typed !== "-") return fs.promises.readFile(fileNamed(typed, context));
  if (context.caller) return Buffer.from(context.caller.input);
  return process.stdin.isTTY ? Buffer.alloc(0) : buffer(process.stdin);
}

export function readPatch(typed: string, context: Context): Promise<Buffer> {
  return readBytes(typed, context).catch((cause: unknown) => {
    const hint = "Name a file that holds a diff, or - for stdin.";
    throw new DbgError("unreadable_patch", `Cannot read the patch ${fileNamed(typed, context)}.`, { hint, cause });
  });
}

/** The text that `--from-error` names. */
export async function readReport(typed: string, context: Context): Promise<string> {
  const text = typed === "-" ? (context.caller?.input ?? (await readStdin())) : readReportFile(typed, context);
  if (text.trim() !== "") return text.replace(/^\uFEFF/, "");
  const name = typed === "-" ? "stdin" : typed;
  throw new UsageError(`${name} is empty.`, "It should hold a stack trace or a report of the error.");
}

function readReportFile(typed: string, context: Context): string {
  const file = fileNamed(typed, context);
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  const save = "Save the error in a file, or pipe it to --from-error -.";
  if (!stats || stats.isDirectory()) throw new UsageError(`There is no file ${typed.slice(0, 200)}.`, save);
  if (stats.size > LARGEST_REPORT)
    throw new UsageError(`${typed} is larger than 4 MB.`, "Give only the part with the error.");
  return decodeText(fs.readFileSync(file)).text;
}

/** Of longer input only the end is kept, where a log says what failed. */
const MAX_BYTES = 4 * 1024 * 1024;

export async function readStdin(): Promise<string> {
  // Waiting on a terminal would look like a hang.
  if (process.stdin.isTTY) return "";
  const chunks: Buffer[] = [];
  let dropped = 0;
  let size = 0;
  let start = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (start.length < 2) start = Buffer.concat([start, chunk.subarray(0, 2)]);
    chunks.push(chunk);
    size += chunk.length;
    while (chunks.length > 1 && size - dropped > MAX_BYTES) dropped += chunks.shift()?.length ?? 0;
  }

  // An odd cut would split every character of UTF-16.
  return streamDecoder(start).decode(Buffer.concat(chunks).subarray(dropped % 2), { stream: true });
}
