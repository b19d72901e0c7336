import { ErrorClassifier, type Classification } from "@dbg/core";
import type { Answer, Context } from "../commands/command.js";
import { readStdin } from "../input.js";
import { printable } from "../terminal/controls.js";
import { answer, misuse } from "./shared.js";

export async function classify(context: Context): Promise<Answer> {
  const words = [...context.operands, ...context.userCommand];
  const given = words.join(" ");
  const text = words.length === 0 || given === "-" ? await readStdin() : given;
  if (text.trim() === "") throw misuse(context, "`classify` needs an error, as an argument or on stdin.");
  const found = ErrorClassifier.classify(text);
  const line = `${context.view.paint.bold(found.type)}: ${advice(found)} (rule ${printable(found.rule)})\n`;
  return answer({ ...found, retryAfterMs: found.retryAfterMs ?? null }, () => line);
}

function advice({ retryable, retryAfterMs }: Classification): string {
  if (!retryable) return "not retryable";
  return retryAfterMs === undefined ? "retryable" : `retryable after ${retryAfterMs / 1000}s`;
}
