import type { Command, Snapshot } from "@dbg/runner";
import type { Codebase } from "../project/codebase.js";
import { isPython } from "../project/source-file.js";
import { javascriptStyles } from "./javascript-style.js";
import { pythonStyles } from "./python-style.js";
import type { Seam } from "./seam.js";
import type { TestStyle } from "./style.js";

const TEST_FILE = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*$|(^|\/)(tests?|__tests__)\/[^/]*\.[cm]?[jt]s$/;

/** The ways to write a test of a seam, the project's own first. */
export function testStyles(seam: Seam, codebase: Codebase, snapshot: Snapshot, command: Command): TestStyle[] {
  const tests = snapshot.files
    .filter((file) => TEST_FILE.test(file) && !/(^|\/)(fixtures|e2e)\//.test(file))
    .flatMap((file) => codebase.open(file) ?? [])
    .filter((test) => isPython(test) === isPython(seam.source));
  return (isPython(seam.source) ? pythonStyles : javascriptStyles)(seam, { snapshot, command, tests });
}
