import type { Action, Healing, Simulation } from "@dbg/healer";
import { printable } from "../terminal/controls.js";
import { commandRow, page, paragraph, type Block, type View } from "./view.js";
import { plural } from "./words.js";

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
