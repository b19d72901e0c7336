import fs from "node:fs";
import path from "node:path";
import type { Symptom } from "@dbg/proposal";
import { describeDiagnostic, readJson, readText, surplus, type Diagnostic } from "@dbg/repair";
import { checkerOf, orElse, stepsOf, type Command, type Sandbox, type Snapshot } from "@dbg/runner";
import { uniq, uniqBy } from "es-toolkit";
import { plural } from "../wording.js";
import { keyOf, runtimeOf } from "./code.js";

const MOST_FRAMES = 12;
const LARGEST_REPORT_BYTES = 32 * 2 ** 20;
const FOLDERS_DEEP = 2;

/** The clock that stamps files lags a little behind the one that tells the time. */
const CLOCK_LAG_MS = 50;

const FAILS_ON_WARNINGS = /too many warnings|max-warnings|--warnings|error-on-warnings|shellcheck/i;

/** A run that has ended, in a sandbox that is as it left it. */
export interface Ended {
  command: Command;
  output: string;
  /** When it began, by `Date.now()`. */
  beganAt: number;
}

/** The findings in the project that a checker printed or wrote to a report. Errors hide warnings. */
export function diagnosticsOf(ended: Ended, sandbox: Sandbox, snapshot: Snapshot): Diagnostic[] {
  const steps = stepsOf(ended.command, snapshot);
  const words = steps.flatMap((step) => step.words);
  // A script that tests code may word its failures as a compiler does.
  const isCheckers = ({ file, rule }: Diagnostic): boolean =>
    rule !== undefined || steps.some(checkerOf) || runtimeOf(file) === null;
  const inProject = (found: Diagnostic[]): Diagnostic[] => {
    const named = found.flatMap((diagnostic) => {
      const file =
        sandbox.projectPath(diagnostic.file) ?? sandbox.projectPath(path.join(sandbox.root, diagnostic.file));
      if (file === null || !fs.existsSync(path.join(sandbox.root, file))) return [];
      return { ...diagnostic, file, message: diagnostic.message.replaceAll(sandbox.root, snapshot.project.root) };
    });
    return uniqBy(named, (one) => `${keyOf(one)}:${one.column} ${one.rule} ${one.message}`);
  };
  const reports = [ended.output, ...reportsWritten(words, ended.beganAt, sandbox, snapshot)];
  const structured = inProject(reports.flatMap(readJson));
  const found = structured.length > 0 ? structured : inProject(readText(ended.output).filter(isCheckers));
  const errors = found.filter(({ isWarning }) => !isWarning);
  if (errors.length > 0) return errors;
  // Warnings in the text of a command that fails may have nothing to do with that.
  return structured.length > 0 || FAILS_ON_WARNINGS.test(`${words.join(" ")} ${ended.output}`) ? found : [];
}

/** The texts of the SARIF files that the run wrote, and of other reports that its words name. */
function reportsWritten(words: readonly string[], beganAt: number, sandbox: Sandbox, snapshot: Snapshot): string[] {
  const cwd = path.join(sandbox.root, snapshot.project.cwd);
  const named = words
    .flatMap((word) => /[^=>]+\.(sarif|json|txt|log)$/.exec(word)?.[0] ?? [])
    .map((name) => name.replace(snapshot.project.root, () => sandbox.root))
    .map((name) => path.resolve(cwd, name));
  const isFresh = (stats: fs.Stats): boolean =>
    stats.isFile() && stats.mtimeMs >= beganAt - CLOCK_LAG_MS && stats.size <= LARGEST_REPORT_BYTES;
  const read = (file: string): string[] => (isFresh(fs.statSync(file)) ? [fs.readFileSync(file, "utf8")] : []);
  return uniq([...named, ...sarifFilesIn(cwd, FOLDERS_DEEP)]).flatMap((file) => orElse(() => read(file), []));
}

function sarifFilesIn(folder: string, depth: number): string[] {
  return orElse(() => fs.readdirSync(folder, { withFileTypes: true }), []).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (!entry.isDirectory()) return /sarif(\.json)?$/i.test(entry.name) ? file : [];
    return depth > 0 && !/^(node_modules|\.?venv)$/.test(entry.name) ? sarifFilesIn(file, depth - 1) : [];
  });
}

export const placeAndMessage = (diagnostic: Diagnostic): string =>
  `${keyOf(diagnostic)}: ${describeDiagnostic(diagnostic)}`;

/** The first finding, and how many follow it. Null without any. */
export function symptomOfFindings(diagnostics: readonly Diagnostic[]): Symptom | null {
  const [first, ...others] = diagnostics;
  if (!first) return null;
  const more = others.length > 0 ? `, and ${plural(others.length, "more finding")}` : "";
  const frames = uniqBy(diagnostics, keyOf).map(({ file, line }) => ({ file, line }));
  return { type: "Finding", message: placeAndMessage(first) + more, frames: frames.slice(0, MOST_FRAMES) };
}

/** The findings that were not there before. One that only moved to another line is not new. */
export const newFindings = (before: readonly Diagnostic[], after: readonly Diagnostic[]): Diagnostic[] =>
  surplus(before, after, ({ file, rule, message }) => `${file} ${rule} ${message.replace(/\b\d+\b/g, "0")}`);
