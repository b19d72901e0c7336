import fs from "node:fs";
import path from "node:path";
import { orElse, readPart, shellLine } from "@dbg/runner";
import type { Site } from "../../site.js";
import { fail, warn, type Check, type Result } from "../check.js";

/** Their own readers take only UTF-8. Beside each is the one that trips over a byte order mark, if any does. */
const FILES = {
  "package.json": null,
  "pyproject.toml": "Python's tomllib rejects it",
  ".env": "`node --env-file` may miss its first variable",
  ".env.local": "`node --env-file` may miss its first variable",
};

/** dbg reads a file however it was saved, so the other checks do not see this. */
export const encodings: Check = (site) =>
  Object.entries(FILES).flatMap(([name, harm]) => {
    const file = site.find(name);
    if (file === undefined) return [];
    const head = headOf(file);
    if (/^(\xFF\xFE|\xFE\xFF)/.test(head)) {
      const command = rewrite(file, "iconv -f UTF-16 -t UTF-8", site);
      return fail(`${site.show(file)} is saved as UTF-16, and its readers expect UTF-8.`, command);
    }
    return harm && head.startsWith(MARK)
      ? warn(`${site.show(file)} starts with a byte order mark: ${harm}.`, rewrite(file, "tail -c +4", site))
      : [];
  });

const MARK = "\xEF\xBB\xBF";

/** Why the system cannot start a script, if that shows in the file. */
export function scriptProblems(file: string, site: Site): Result[] {
  const head = headOf(file);
  if (head === "") return [];
  const name = site.show(file);
  if ((fs.statSync(file).mode & 0o111) === 0)
    return [fail(`${name} is not executable.`, site.line(["chmod", "+x", "--", path.relative(site.cwd, file)]))];
  if (head.startsWith(`${MARK}#!`))
    return [fail(`${name} has a byte order mark before its #! line.`, rewrite(file, "tail -c +4", site))];
  return /^#![^\n]*\r\n/.test(head)
    ? [fail(`${name} has CRLF line endings, which break its #! line.`, rewrite(file, "tr -d '\\r'", site))]
    : [];
}

/** A line that passes a file through a filter, and keeps its permissions. */
function rewrite(file: string, filter: string, site: Site): string {
  const name = shellLine([path.relative(site.cwd, file)]);
  return `text=$(${filter} < ${name}) && printf '%s\\n' "$text" > ${name}`;
}

/** The first bytes, one to a character. Empty for what is no readable file, such as a pipe. */
const headOf = (file: string): string =>
  orElse(() => (fs.statSync(file).isFile() ? readPart(file, 0, 256).toString("latin1") : ""), "");
