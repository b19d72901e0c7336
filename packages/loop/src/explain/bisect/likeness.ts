import { failed, passing, type Observation } from "../../session/observe.js";
import type { Mark } from "./types.js";

/** What a run says of the failure that is followed. */
export interface Reading {
  mark: Mark;
  /** For a run that is skipped: what the failing tests alone would make of it. */
  leaning?: Mark;
  detail: string;
}

/** Compares a run with the failure. `byMessage` is false where the failure words itself anew each time. */
export function readAgainst(failure: Observation, seen: Observation, byMessage: boolean): Reading {
  if (seen.passed) return { mark: "good", detail: "passes" };
  const detail = `fails differently: ${failureLine(seen)}`;
  const wording = (message = ""): string => (byMessage ? masked(message) : "");
  const followed = failed(failure);
  const failing = failed(seen);
  if (followed.length === 0) {
    const outline = ({ symptom, limit }: Observation): string =>
      `${symptom.type} ${limit ? "" : wording(symptom.message)}`;
    const isAlike = outline(failure) === outline(seen) && failing.length === 0;
    return isAlike ? { mark: "bad", detail: "fails alike" } : { mark: "skip", detail };
  }

  const pairs = followed.flatMap(({ id, error }) => {
    const twin = failing.find((test) => test.id === id && test.error?.type === error?.type);
    return twin ? { type: error?.type, saysSame: wording(twin.error?.message) === wording(error?.message) } : [];
  });
  const alike = pairs.filter(({ saysSame }) => saysSame).length;
  if (alike === followed.length && alike === failing.length) return { mark: "bad", detail: "fails alike" };
  // An assertion that sees another wrong value is still that assertion. Two TypeErrors need have nothing in common.
  if (pairs.some(({ type, saysSame }) => saysSame || type === "AssertionError"))
    return { mark: "skip", leaning: "bad", detail };
  const passed = new Set(passing(seen).map(({ id }) => id));
  return { mark: "skip", leaning: followed.every(({ id }) => passed.has(id)) ? "good" : undefined, detail };
}

export function failureLine({ failingTests: [test, ...more], symptom: { type, message } }: Observation): string {
  const error = `${type}: ${message.trim().split("\n").find(Boolean) ?? ""}`.replace(/:\s*$/, "");
  return test ? `"${test.name}"${more.length > 0 ? ` and ${more.length} more` : ""} (${error})` : error;
}

/** Without what moves from commit to commit or from run to run: places in files, times and long numbers. */
const masked = (message: string): string => message.replace(/(:\d+)+|\(\d+,\d+\)|line \d+|\d{4,}|[\d.]+ ?m?s\b/g, "0");
