import path from "node:path/posix";
import type { CauseClass, Hypothesis, Location, Proposal, Suspect } from "@dbg/proposal";
import type { Report } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import type { Note } from "../notes.js";
import { codeAround, keyOf } from "../session/code.js";

const MOST_SUSPECTS = 10;
const MOST_HYPOTHESES = 5;

const lacksHolder = (name: string): string => `the object that should hold \`${name}\` is missing`;

/** What a message says of the value that the failing line met. */
const READINGS: readonly (readonly [message: RegExp, claim: (name: string) => string, cause: CauseClass])[] = [
  [/of (?:undefined|null) \((?:reading|setting) '(.*?)'\)/, lacksHolder, "data"],
  [/property '(.*?)' of (?:undefined|null|'.*' as it is)/, lacksHolder, "data"],
  [/'NoneType' object has no attribute '(.*?)'/, (name) => `the object that should hold \`${name}\` is None`, "data"],
  [/'NoneType' object/, () => "a value is None where the code expects one", "data"],
  [/^KeyError: (.*)/, (key) => `the mapping has no key ${key}`, "data"],
  [/^IndexError/, () => "the sequence is shorter than the index assumes", "logic"],
  [/^ZeroDivisionError/, () => "the divisor is zero, as for an empty collection", "data"],
  [
    /(\S+) is not (?:a function|iterable|callable)/,
    (name) => `\`${name}\` is misspelt, or of another type than the code assumes`,
    "integration",
  ],
  [/(\S+) is not defined/, (name) => `${name} is misspelt, or never imported`, "logic"],
  [/call stack size|recursion depth/, () => "the recursion never reaches its base case", "logic"],
];

/** What can be said of a report without seeing its error happen. */
export function diagnosisOf(report: Report, snapshot: Snapshot): Pick<Proposal, "suspects" | "hypotheses"> {
  const framed = report.frames.map(({ file, line, built }, depth) => ({
    file,
    line,
    score: Math.round(900 / (1 + depth / 2)) / 1000,
    reasons: [
      depth === 0 ? "the project's innermost frame in the reported trace" : "a caller in the reported trace",
      ...(built ? [`the source of ${built.file}:${built.line}`] : []),
    ],
  }));
  const suspects: Suspect[] = [...framed, ...report.mentions]
    .slice(0, MOST_SUSPECTS)
    .map(({ file, line, score, reasons }) => ({
      file,
      line,
      score,
      reasons,
      code: codeAround({ file, line }, snapshot),
    }));
  return { suspects, hypotheses: hypothesesOn(report, suspects).slice(0, MOST_HYPOTHESES) };
}

function hypothesesOn(report: Report, [first, ...others]: readonly Location[]): Hypothesis[] {
  if (!first) return [];
  const [read] = READINGS.flatMap(([pattern, claim, cause]) => {
    const match = pattern.exec(`${report.type ?? "Error"}: ${report.message}`);
    return match ? { claim: claim(match[1] ?? ""), cause } : [];
  });
  const input: Guess = {
    causeClass: read?.cause ?? "data",
    claim: `at ${keyOf(first)}, ${read?.claim ?? "the code meets an input that it does not handle"}`,
    prediction: "a test that gives it such an input fails as reported",
  };
  const caller = (place: Location): Guess => ({
    causeClass: "integration",
    claim: `the call at ${keyOf(place)} passes on a value that is already wrong`,
    prediction: "with that value corrected there, the error goes and the code further in can stay",
  });
  const mention = (place: Location): Guess => ({
    causeClass: "logic",
    claim: `the mistake is at ${keyOf(place)}`,
    prediction: "the reported case runs that line, and a value is wrong after it",
  });
  const state: Guess = {
    causeClass: "state",
    claim: `an earlier step leaves what ${keyOf(first)} reads unset or stale`,
    prediction: "the same input works in a fresh process, and fails only after that step",
  };
  const settings: Guess = {
    causeClass: "configuration",
    claim: "the reporter's settings, data or version differ from this copy's",
    prediction: "the error shows here only with theirs",
  };
  const further = others
    .slice(0, 2)
    .map((place) => untested((report.frames.length > 0 ? caller : mention)(place), place));
  return [untested(input, first), ...further, untested(state, first), untested(settings, first)];
}

type Guess = Pick<Hypothesis, "causeClass" | "claim" | "prediction">;

const untested = (guess: Guess, { file, line }: Location): Hypothesis => ({
  ...guess,
  verdict: "untested",
  location: { file, line },
});

/** The error in a few words. */
export function describeReport({ type, frames: [frame] }: Report): string {
  return `the reported ${type ?? "error"}${frame ? ` at ${frame.file}:${frame.line}` : ""}`;
}

/** What to run so that dbg can go on from a diagnosis. */
export function commandNeeded({ frames, mentions }: Report, snapshot: Snapshot): Note {
  const place = frames[0] ?? mentions[0];
  const outermost = frames.at(-1);
  const isPython = place?.file.endsWith(".py") ?? isPythonProject(snapshot);
  const script = outermost?.function === null && path.relative(snapshot.project.cwd, outermost.file);
  const example = script ? `${isPython ? "python3" : "node"} ${script}` : isPython ? "python3 -m pytest" : "npm test";
  return { code: "command_needed", example, place: frames[0] ? `${frames[0].file}:${frames[0].line}` : "" };
}

const isPythonProject = (snapshot: Snapshot): boolean =>
  !snapshot.read("package.json") && snapshot.files.some((file) => file.endsWith(".py"));
