import type { Action, CaptureSummary, Cleanup, Diagnosis, Finding, Healing, Simulation } from "@dbg/healer";
import { printable } from "../terminal/controls.js";
import { commandRow, notesBlock, page, paragraph, table, type Block, type View } from "./view.js";
import { formatBytes, formatTime, leftOut, plural } from "./words.js";

export function healReport({ healed, verified, errorType, actions, attempts }: Healing, view: View): string {
  const { bold, green, red } = view.paint;
  if (verified && !healed) return `${bold(green("passes:"))} there is nothing to heal.\n`;
  const headline = healed
    ? `${bold(green("healed:"))} the command passes now.`
    : attempts === 0
      ? `${bold("plan")} for an error of type ${errorType}. Nothing was done, as there is no command to verify it with.`
      : `${bold(red("not healed:"))} the command fails with an error of type ${errorType}, after ${plural(attempts, "run")}.`;
  const none =
    attempts === 0
      ? "dbg knows no step for it. To heal a command, put it after `--`: `dbg heal -- npm test`."
      : "dbg knows no step for it. If the fault is in the code, try `dbg fix`.";
  return page([[headline], actions.length > 0 ? actions.flatMap((action) => actionBlock(action, view)) : [none]]);
}

export function simulationReport({ error, type, retryable, rule, actions }: Simulation, view: View): string {
  return page([
    [
      ...paragraph("", `${error.name}: ${error.message}`, view),
      `${view.paint.bold(type)}: ${retryable ? "retryable" : "not retryable"} (rule ${printable(rule)})`,
    ],
    actions.length > 0
      ? actions.flatMap((action) => actionBlock(action, view))
      : ["A heal would do nothing, as the same call would fail again."],
  ]);
}

function actionBlock({ status, description, detail, command }: Action, view: View): Block {
  const indent = " ".repeat(11);
  const isYours = status !== "done" && status !== "undone";
  return [
    ...paragraph(`  ${view.paint.bold(status.padEnd(7))}  `, description, view),
    ...(detail ?? "").split("\n").flatMap((line) => (line.trim() === "" ? [] : paragraph(indent, line, view))),
    ...commandRow(isYours ? command : null, indent.length, view),
  ];
}

export function environmentReport({ healthy, checks }: Diagnosis, view: View): string {
  const { bold, green, red } = view.paint;
  const having = (status: Finding["status"]): Finding[] => checks.filter((check) => check.status === status);
  const headline = healthy
    ? `${bold(green("healthy:"))} no check fails`
    : `${bold(red("unhealthy:"))} ${plural(having("fail").length, "problem")}`;
  return page([
    [headline],
    ...(["fail", "warn", "ok"] as const).map((status) =>
      having(status).flatMap((finding) => findingBlock(finding, view)),
    ),
  ]);
}

function findingBlock({ check, status, detail, command }: Finding, view: View): Block {
  const { green, yellow, red } = view.paint;
  const mark = { ok: green, warn: yellow, fail: red }[status](status.padEnd(4));
  return [
    ...paragraph(`  ${mark}  `, `${check.replaceAll("_", " ")}: ${detail}`, view),
    ...commandRow(command, 8, view),
  ];
}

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
