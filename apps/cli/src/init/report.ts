import { diffLines } from "diff";
import { notesBlock, page, type Block, type View } from "../report/view.js";
import { plural } from "../report/words.js";
import { printable, printableLines } from "../terminal/controls.js";
import { isWrite, type Step } from "./plan.js";

const PARTS = { server: "the MCP server", skill: "the skill", hook: "the hook" };

export interface Summary {
  root: string;
  steps: readonly Step[];
  written: boolean;
  notes: readonly string[];
  next: Block;
}

export function initReport({ root, steps, written, notes, next }: Summary, view: View): string {
  const count = steps.filter(isWrite).length;
  const answer = count === 0 ? "Nothing to write" : `${written ? "Wrote" : "Would write"} ${plural(count, "file")}`;
  return page([
    [view.paint.bold(printable(`${answer} in ${root}`))],
    steps.flatMap((step) => [heading(step), ...(step.part === "skill" ? [] : changedLines(step, view))]),
    notesBlock(notes, view),
    next,
  ]);
}

function heading(step: Step): string {
  const { action, file, part, reason, leadsTo, after } = step;
  const size = part === "skill" && isWrite(step) ? `, ${plural(after.text.split("\n").length - 1, "line")}` : "";
  return printable(`${action.padEnd(9)} ${file}${leadsTo ? ` -> ${leadsTo}` : ""}: ${reason ?? PARTS[part] + size}`);
}

function changedLines({ before, after }: Step, { paint }: View): Block {
  return diffLines(before, after.text).flatMap(({ added, removed, value }) => {
    const lines = added || removed ? printableLines(value).trimEnd().split("\n") : [];
    return lines.map((line) => (added ? paint.green(`  + ${line}`) : paint.red(`  - ${line}`)));
  });
}
