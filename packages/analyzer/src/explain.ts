import path from "node:path/posix";
import type { LogAnalysis } from "@dbg/proposal";
import { commitsTouching, frameLocator, plainText, readTraces, workTreeOf } from "@dbg/runner";
import type { Fault } from "./group/faults.js";
import { outermost } from "./read/exception.js";
import { shortened } from "./tally/counter.js";

const LINES_AROUND = 3;
const LONGEST = { line: 200, about: 600 };

/** What the repository adds to a finding. */
export interface Explanation extends Pick<LogAnalysis, "location" | "about"> {
  /** The last before the first occurrence. */
  commits: Awaited<ReturnType<typeof commitsTouching>>;
}

export type Explainer = (service: string, fault: Fault | undefined) => Promise<Explanation>;

/** It only reads. */
export async function explainerFor(root: string, signal?: AbortSignal): Promise<Explainer> {
  const tree = await workTreeOf(root, signal);
  const locate = frameLocator(tree);
  const textOf = (file: string): string => plainText(tree.read(file)).replace(/\r\n?/g, "\n");

  const aboutOf = (service: string, file: string | undefined): Explanation["about"] => {
    const pages = tree.files
      .filter((one) => /(^|\/)(SKILL\.md|README(\.\w+)?)$/i.test(one))
      .sort((a, b) => Number(/SKILL/i.test(b)) - Number(/SKILL/i.test(a)));
    const above = pages
      .filter((page) => path.dirname(page) === "." || file?.startsWith(`${path.dirname(page)}/`))
      .sort((a, b) => path.dirname(b).length - path.dirname(a).length);
    const page =
      pages.find((one) => path.basename(path.dirname(one)) === service) ?? (file === undefined ? undefined : above[0]);
    const text = page === undefined ? "" : textOf(page).trim();
    return page === undefined || text === "" ? null : { file: page, text: shortened(text, LONGEST.about) };
  };

  return async (service, fault) => {
    const frames = readTraces(outermost(fault?.sample.stack ?? "")).flatMap((trace) => trace.frames);
    const found = frames.map(locate).find((frame) => frame !== null);
    if (!fault || !found) return { location: null, commits: [], about: aboutOf(service, undefined) };
    const { file, line } = found;
    const code = textOf(file)
      .replace(/\n$/, "")
      .split("\n")
      .map((text, index) => ({ line: index + 1, text }))
      .filter((one) => Math.abs(one.line - line) <= LINES_AROUND)
      .map((one) => ({ ...one, text: shortened(one.text, LONGEST.line) }));
    return {
      location: { file, line, code },
      commits: await commitsTouching(root, found, fault.first, signal),
      about: aboutOf(service, file),
    };
  };
}
