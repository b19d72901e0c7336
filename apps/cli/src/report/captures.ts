import type { CaptureSummary, Cleanup } from "@dbg/healer";
import { printable } from "../terminal/controls.js";
import { table } from "./table.js";
import { notesBlock, page, type View } from "./view.js";
import { formatBytes, formatTime, leftOut, plural } from "./words.js";

export function capturesReport(
  { captures, unreadable }: { captures: CaptureSummary[]; unreadable: string[] },
  view: View,
): string {
  const blocks = captures.flatMap(({ createdAt, name, label, errorType, message, path }) => [
    ...table([[formatTime(createdAt), name, [errorType ?? label, message].filter(Boolean).join(": ")]], view, "cut"),
    `  ${view.paint.dim(printable(path))}`,
  ]);
  return page([blocks.length > 0 ? blocks : ["There are no captures."], notesBlock(unreadable.map(leftOut), view)]);
}

export function cleanupReport({ applied, files, bytes }: Cleanup): string {
  if (files.length === 0) return "There is nothing to clean up.\n";
  const total = `${plural(files.length, "file")}, ${formatBytes(bytes)}`;
  const last = applied
    ? `Deleted ${total}.`
    : `Would delete ${total}. To do so, add --apply and set DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1.`;
  return page([files.map(({ path }) => `  ${printable(path)}`), [last]]);
}
