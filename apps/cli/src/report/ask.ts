import type { Answer, Trial } from "@dbg/loop";
import type { Colour } from "../terminal/output.js";
import { printable, printableLines } from "../terminal/controls.js";
import { stepLines } from "./diagnosis.js";
import { headline, notesBlock, page, type Block, type View } from "./view.js";
import { placeOf, plural } from "./words.js";

const countOf = (answer: Answer): number =>
  (answer.kind === "why" ? answer.chain : answer.kind === "calls" ? answer.calls : answer.writes).length;

export const isEmpty = (answer: Answer): boolean => countOf(answer) === 0;

export function answerReport(answer: Answer, view: View): string {
  const { kind, test, more } = answer;
  const count = plural(countOf(answer), { why: "step", calls: "call", writes: "write" }[kind]);
  const where = test ? `"${test.name}", which ${test.status === "skipped" ? "was skipped" : test.status}` : "the run";
  const text = `${count}${more > 0 ? ` of ${countOf(answer) + more}` : ""}, for ${where}`;
  return page([
    headline(kind, isEmpty(answer) ? "yellow" : "green", text, view),
    listOf(answer, view),
    notesBlock(answer.notes, view),
  ]);
}

function listOf(answer: Answer, view: View): Block {
  if (answer.kind === "why") return stepLines(answer.chain, view);
  if (answer.kind === "writes") {
    return stepLines(answer.writes, view, ({ function: name, test }) => {
      const during = test === null || test === answer.test?.name ? "" : `, during "${test}"`;
      return `${name === null ? "at load time" : `in ${name}`}${during}`;
    });
  }
  return answer.calls.map((call) => {
    const given = call.arguments.map(({ name, value }) => `${name} = ${value}`).join(", ");
    const text = `${call.name}(${given})${call.result === null ? "" : ` -> ${call.result}`}`;
    return `${"  ".repeat(call.depth + 1)}${printable(text)}  ${view.paint.cyan(placeOf(call))}`;
  });
}

const COLOURS: Record<Trial["outcome"], Colour> = {
  mends: "green",
  breaks_nothing: "green",
  mends_some: "yellow",
  not_tried: "yellow",
  mends_none: "red",
  breaks: "red",
};

export function trialReport(trial: Trial, view: View): string {
  const { outcome, summary, stillFailing, broken } = trial;
  const blocks = (label: string, failures: Trial["broken"]): Block[] =>
    failures.map(({ name, message, at }) => [
      `${view.paint.bold(label)} ${printable(name ?? "the command")}${at ? `  ${view.paint.cyan(placeOf(at))}` : ""}`,
      ...printableLines(message)
        .split("\n")
        .flatMap((line) => (line.trim() ? `  | ${line}` : [])),
    ]);
  return page([
    headline(outcome.replace("_", " "), COLOURS[outcome], summary, view),
    ...blocks("Broken:", broken),
    ...blocks("Still fails:", stillFailing),
    notesBlock(trial.notes, view),
  ]);
}
