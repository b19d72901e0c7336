import type { Scan } from "@dbg/loop";
import { printable } from "../terminal/controls.js";
import { dbgLine, page, paragraph, step, type Block, type View } from "./view.js";
import { placeOf, plural } from "./words.js";

export function scanReport({ patterns, files, unparsed, findings }: Scan, view: View): string {
  if (patterns === 0) {
    const purpose = "Nothing to look for: no accepted patch has left a pattern. To see the lessons:";
    return `${step(purpose, dbgLine(view, "lessons", "list"), view)}\n`;
  }
  const scope = `${plural(patterns, "remembered mistake")} in ${plural(files, "file")}`;
  const answer =
    findings.length === 0 ? `Found none of ${scope}.` : `${plural(findings.length, "finding")}, for ${scope}.`;
  return page([
    paragraph("", answer, view, view.paint.bold),
    ...findings.map((finding) => findingBlock(finding, view)),
    unparsed.length > 0 ? paragraph("", `Skipped, as they do not parse: ${unparsed.join(", ")}.`, view) : [],
    paragraph("", "Nothing was run, so nothing is verified. Your files are unchanged.", view),
  ]);
}

function findingBlock(finding: Scan["findings"][number], { paint }: View): Block {
  const added = finding.suggestion === "" ? [] : finding.suggestion.split("\n");
  return [
    `${placeOf(finding)}  ${paint.dim(`lesson ${printable(finding.lesson)}`)}`,
    paint.red(`-  ${printable(finding.text)}`),
    ...added.map((line) => paint.green(`+  ${printable(line.trimEnd())}`)),
  ];
}
