import type { Ending, Trace, Transcript } from "@dbg/debugger";
import type { Paint } from "../terminal/output.js";
import { printable, printableLines } from "../terminal/controls.js";
import { columns } from "./view.js";

/** Of a longer trace, this many rows are shown at each end. */
const TRACE_END = 25;
/** The same for the lines of the program's output. */
const OUTPUT_END = 100;

const ENDINGS: Record<Ending, string> = {
  not_started: "The program never started: it waits for the first `c`.",
  exited: "",
  ended: "The program was ended where it stood.",
  timeout: "The session ran out of time. Give it more with --timeout.",
  memory: "The program was ended for the memory that it took.",
  stuck: "The program was ended when it gave no answer.",
  interrupted: "The session was interrupted. Whatever the program had written by then stays written.",
};

/** The commands with their answers, then the traces, the program's own output, and what needs attention. */
export function debugReport(transcript: Transcript, paint?: Pick<Paint, "bold">): string {
  const { steps, traces, notes, breakpoints, ending, programOutput } = transcript;
  const heading = (text: string): string => paint?.bold(printable(text)) ?? printable(text);
  const misses = breakpoints
    .filter(({ status }) => status !== "hit")
    .map(({ kind, id, target, status }) => `Warning: ${kind} ${id} at ${target} was ${status.replace("_", " ")}.`);
  const blocks = [
    steps.flatMap(({ command, output }) => [heading(`(dbg) ${command}`), printableLines(output)]),
    ...traces.map((trace) => [heading(`Trace of ${trace.target}`), ...traceTable(trace)]),
    programOutput.trim() ? [heading("Program output"), ...quoted(programOutput)] : [],
    [...notes.map((note) => `Note: ${note}`), ...misses, ENDINGS[ending]].map(printable),
  ];
  const texts = blocks.map((lines) => lines.filter(Boolean).join("\n"));
  return `${texts.filter(Boolean).join("\n\n")}\n`;
}

function traceTable({ expressions, rows, cut }: Trace): string[] {
  const all = [["pass", ...expressions], ...rows.map((row, at) => [String(at + 1), ...row])];
  const [header = "", ...lines] = columns(all);
  return [
    header,
    ...ends(lines, TRACE_END, "passes"),
    cut ? "Recording reached its limit: later passes are missing." : "",
  ];
}

/** The bar keeps a program from printing what would pass for the debugger's own words. */
function quoted(output: string): string[] {
  const lines = printableLines(output).trimEnd().split("\n");
  const barred = lines.map((line) => `| ${line}`.trimEnd());
  return ends(barred, OUTPUT_END, "lines");
}

function ends(lines: string[], kept: number, unit: string): string[] {
  const excess = lines.length - 2 * kept;
  return excess > 1 ? lines.toSpliced(kept, excess, `... ${excess} more ${unit}, which --json has`) : lines;
}
