import fs from "node:fs";
import path from "node:path";
import { namesIn, readPart, shellLine } from "@dbg/runner";
import { listCaptures } from "../../capture/list.js";
import type { Site } from "../../site.js";
import { ok, warn, type Result } from "../check.js";

const RECENT_MS = 24 * 60 * 60_000;

/** Of a longer error log only the end is read. */
const TAIL_BYTES = 2 ** 20;

/** A crash in the last day is worth a look, though the program may be well again. */
export function captures(site: Site, name?: string): Result[] {
  const recent = listCaptures({ cwd: site.cwd, name }).captures.filter(
    ({ errorType, createdAt }) => errorType !== null && Date.now() - Date.parse(createdAt) < RECENT_MS,
  );
  const [last] = recent;
  if (!last) return [ok("No error was captured in the last 24 hours.")];
  const detail = `Errors captured in the last 24 hours: ${recent.length}. The last, of type ${last.errorType} in ${last.name}, is in ${last.path}.`;
  return [warn(detail, shellLine(["dbg", "list-captures", ...(name === undefined ? [] : ["--skill", name])]))];
}

/** Reads what `executionLog` of `@dbg/core` wrote for a program. */
export function loggedErrors(site: Site, name: string): Result[] {
  const logs = path.join(site.project.root, "logs");
  const folders = namesIn(logs).flatMap((category) =>
    namesIn(path.join(logs, category)).includes(name) ? path.join(logs, category, name) : [],
  );
  return folders.map((folder) => {
    const newest = namesIn(folder)
      .filter((file) => /^errors-.*\.jsonl$/.test(file))
      .sort()
      .at(-1);
    const file = path.join(folder, newest ?? "");
    const count = newest && Date.now() - fs.statSync(file).mtimeMs < RECENT_MS ? linesAtEnd(file) : 0;
    if (count === 0) return ok(`${site.show(folder)} has no error from the last 24 hours.`);
    const command = site.line(["tail", "-n", "5", path.relative(site.cwd, file)]);
    return warn(`${site.show(file)} holds errors: ${count} or more.`, command);
  });
}

const linesAtEnd = (file: string): number => readPart(file, -TAIL_BYTES).toString().split("\n").filter(Boolean).length;
