import type { Location, Symptom } from "@dbg/proposal";
import { QUOTED, quotedIn, type Report } from "@dbg/repair";
import { frameLocator, readTraces, type Snapshot } from "@dbg/runner";
import { lineAt } from "../session/code.js";
import type { Observation } from "../session/observe.js";

/** The first line of a message, without the values that may differ from one time to the next. */
export const gistOf = (message: string): string =>
  (message.split("\n")[0] ?? "")
    // Node wrote it so before version 16.
    .replace(/^Cannot read property ('.*') of (\w+)/, "Cannot read properties of $2 (reading $1)")
    .replace(QUOTED, "_")
    .replace(/\S*[\d/]\S*/g, "_")
    .trim();

/** Whether a report says enough to tell its error from another. */
export const isCheckable = ({ type, message, frames }: Report): boolean =>
  type !== null || message !== "" || frames.length > 0;

/** The failure of a run that is the reported one, if any is. */
export function reportedIn(seen: Observation, report: Report, snapshot: Snapshot): Symptom | undefined {
  const own = seen.failingTests.length > 0 ? seen.failingTests.map(({ symptom }) => symptom) : [seen.symptom];
  // A program may catch the error and print it, and a test may fail with what its child printed.
  const told =
    seen.failingTests.length > 0 ? own.map(({ message }) => message) : seen.errors.length > 0 ? [] : [seen.output];
  const locate = frameLocator(snapshot);
  const printed = told.flatMap(readTraces).map(({ type, message, frames }) => ({
    type: type ?? "Error",
    message,
    frames: frames.flatMap((frame) => locate(frame) ?? []).map(({ file, line }) => ({ file, line })),
  }));
  const hasOnlyWords = report.frames.length === 0 && report.message !== "" && seen.symptom.type === "ExitStatus";
  return (
    [...own, ...printed].find((symptom) => isSameError(report, symptom, snapshot)) ??
    (hasOnlyWords && seen.output.includes(report.message) ? seen.symptom : undefined)
  );
}

/** The same type from the same frame, as far as the report names them. */
export function isSameError(report: Report, symptom: Symptom, snapshot: Snapshot): boolean {
  const [reported] = report.frames;
  const [frame] = symptom.frames;
  const saysAlike = isAlike(report.message, symptom.message);
  // V8 heads the trace of a class that sets no name with "Error".
  if (report.type !== null && report.type !== symptom.type && !(report.type === "Error" && saysAlike)) return false;

  const isAt = (place: Location | undefined): boolean => place?.file === frame?.file && place?.line === frame?.line;
  if (!reported) {
    const isInCode = (word: string): boolean => report.mentions.some((place) => isOnLine(word, place, snapshot));
    const names = quotedIn(report.message).filter(isInCode);
    if (report.message !== "") return saysAlike && names.every((word) => symptom.message.includes(word));
    // Only a class is named, so the error must at least come from a file that the report points to.
    const files = report.mentions.map(({ file }) => file);
    return files.length === 0 || symptom.frames.some(({ file }) => files.includes(file));
  }
  const overflows = /call stack size|recursion depth/.test(report.message) && saysAlike && report.frames.some(isAt);
  if (!frame || !(isAt(reported) || isAt(reported.built) || overflows)) return false;
  // `user.address.city` can fail at either dot.
  const names = quotedIn(report.message).filter((word) => isOnLine(word, reported, snapshot));
  return names.every((word) => wordsOf(symptom.message).includes(word));
}

/** A person may quote a part of a message, or write on after it. */
export function isAlike(reported: string, seen: string): boolean {
  const one = gistOf(reported);
  const other = gistOf(seen);
  const part = reported.replace(/["'`.]+$/, "");
  return (part !== "" && seen.includes(part)) || (other !== "" && one.startsWith(other));
}

const isOnLine = (word: string, place: Location, snapshot: Snapshot): boolean =>
  word !== "" && wordsOf(lineAt(place, snapshot)).includes(word);

const wordsOf = (text: string): string[] => text.split(/[^\w$]+/);
