import { appendFileSync, readFileSync } from "node:fs";
import type { Location } from "@dbg/proposal";
import type { Checkout } from "./checkout.js";

export const variable = (name: string): string => process.env[name] ?? "";

export const readEvent = (): unknown => JSON.parse(readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"));

export type Level = "notice" | "warning" | "error";

/**
 * A line in the log and on the run's page, at a `place` named from the repository's top.
 * No text can end it and start a workflow command of its own.
 */
export function annotate(level: Level, text: string, place?: Location): void {
  const at = place
    ? `,file=${place.file.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${Math.max(place.line, 1)}`
    : "";
  process.stdout.write(`::${level} title=dbg${at}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}

/** Each value is one line. */
export function setOutputs(outputs: Record<string, string | number | undefined>): void {
  const lines = Object.entries(outputs).map(([name, value = ""]) => `${name}=${`${value}`.replace(/[\r\n]/g, " ")}\n`);
  appendFileSync(variable("GITHUB_OUTPUT"), lines.join(""));
}

export function writeSummary(markdown: string): void {
  appendFileSync(variable("GITHUB_STEP_SUMMARY"), markdown);
}

/** The branch that a patch is meant for. */
export interface Target {
  branch: string;
  /** Its head when the run began. For a pull request, the run itself is usually on a merge of this and the base. */
  head: string;
  /** The number of its pull request, if the run is for one. */
  pull: number | null;
  isFork: boolean;
}

interface Event {
  pull_request?: { number: number; head: { ref: string; sha: string; repo: { full_name: string } | null } };
}

const BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];

/** Null where the run is about no branch, as for a tag, or the checkout is not of the commit that it is about. */
export function targetOf(checkout: Checkout | null): Target | null {
  const event = variable("GITHUB_EVENT_NAME");
  const sha = variable("GITHUB_SHA");
  if (event === "pull_request") {
    const pull = (readEvent() as Event).pull_request;
    if (!pull || !checkout || ![sha, pull.head.sha].includes(checkout.commit)) return null;
    const isFork = pull.head.repo?.full_name !== variable("GITHUB_REPOSITORY");
    return { branch: pull.head.ref, head: pull.head.sha, pull: pull.number, isFork };
  }
  const branch = /^refs\/heads\/(.+)/.exec(variable("GITHUB_REF"))?.[1];
  if (!BRANCH_EVENTS.includes(event) || !branch || checkout?.commit !== sha) return null;
  return { branch, head: sha, pull: null, isFork: false };
}
