import path from "node:path";
import { fail, type Finding } from "../diagnose/check.js";
import { encodings, scriptProblems } from "../diagnose/checks/encodings.js";
import { locks, staleLock } from "../diagnose/checks/locks.js";
import { disk, memory } from "../diagnose/checks/machine.js";
import { rebuildLine, WRONG_BINARY } from "../diagnose/checks/native-modules.js";
import { ports } from "../diagnose/checks/ports.js";
import { variables } from "../diagnose/checks/variables.js";
import { findingsOf, TOOL_CHECKS } from "../diagnose/diagnose.js";
import type { Site } from "../site.js";
import { filesNamedIn } from "./named-files.js";
import { isTransient, type Failure } from "./strategy.js";

/** What sh and Bash say of a path that they cannot start. */
const NOT_STARTED =
  /sh: (?:line \d+: |\d+: )?([^\n:/]*\/[^\n:]+): (?:Permission denied|not found|cannot execute|[^\n]*bad interpreter)/;

/** What a person could do about a failure: first what its text points to, then what else is wrong with the project. */
export async function adviceOn(failure: Failure, site: Site): Promise<Finding[]> {
  const { text } = failure;
  const port = /EADDRINUSE|address already in use|port \d+ is (already )?in use/i.test(text)
    ? Number(/(?:in use \S*:|port:? |', )(\d+)/i.exec(text)?.[1])
    : undefined;
  const lockFiles = filesNamedIn(text, /^\.(lock|pid|lck)$/, site.cwd);
  const binary = WRONG_BINARY.test(text)
    ? (filesNamedIn(text, /^\.node$/, site.cwd)[0] ?? /[^\s'"]+\.node\b/.exec(text.slice(0, 20_000))?.[0])
    : undefined;
  const script = NOT_STARTED.exec(text)?.[1];
  const mentionsLock = /\block(ed|file)?\b|already running/i.test(text);
  const findings = await findingsOf(site, {
    ports: () => (port === undefined ? [] : ports(site, [port])),
    native_modules: () =>
      binary === undefined
        ? []
        : [fail(`${site.show(binary)} was built for another Node or another system.`, rebuildLine(site, binary))],
    scripts: () => (script === undefined ? [] : scriptProblems(path.resolve(site.cwd, script), site)),
    locks: async () => [
      ...lockFiles.slice(0, 5).flatMap((file) => staleLock(file, site) ?? []),
      ...(mentionsLock ? await locks(site) : []),
    ],
    ...(isTransient(failure) ? { variables } : { ...TOOL_CHECKS, encodings, variables, disk, memory }),
  });
  return findings.filter(({ status }) => status === "fail");
}
