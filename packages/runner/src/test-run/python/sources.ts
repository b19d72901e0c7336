import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeSources } from "../../sandbox/python/start.js";
import type { Sandbox } from "../../sandbox/types.js";
import preload from "./_dbg_preload.py";
import init from "./_dbg_probe/__init__.py";
import conditions from "./_dbg_probe/conditions.py";
import describe from "./_dbg_probe/describe.py";
import errors from "./_dbg_probe/errors.py";
import install from "./_dbg_probe/install.py";
import journal from "./_dbg_probe/journal.py";
import limits from "./_dbg_probe/limits.py";
import names from "./_dbg_probe/names.py";
import plan from "./_dbg_probe/plan.py";
import pytestAdapter from "./_dbg_probe/pytest_adapter.py";
import pytestRepeat from "./_dbg_probe/pytest_repeat.py";
import recorder from "./_dbg_probe/recorder.py";
import repeater from "./_dbg_probe/repeater.py";
import runtime from "./_dbg_probe/runtime.py";
import trace from "./_dbg_probe/trace.py";
import trialLoop from "./_dbg_probe/trial_loop.py";
import unittestAdapter from "./_dbg_probe/unittest_adapter.py";

/** The Python probe, by file name. */
const PROBE_SOURCES: Readonly<Record<string, string>> = {
  "_dbg_preload.py": preload,
  "_dbg_probe/__init__.py": init,
  "_dbg_probe/conditions.py": conditions,
  "_dbg_probe/describe.py": describe,
  "_dbg_probe/errors.py": errors,
  "_dbg_probe/install.py": install,
  "_dbg_probe/journal.py": journal,
  "_dbg_probe/limits.py": limits,
  "_dbg_probe/names.py": names,
  "_dbg_probe/plan.py": plan,
  "_dbg_probe/pytest_adapter.py": pytestAdapter,
  "_dbg_probe/pytest_repeat.py": pytestRepeat,
  "_dbg_probe/recorder.py": recorder,
  "_dbg_probe/runtime.py": runtime,
  "_dbg_probe/repeater.py": repeater,
  "_dbg_probe/trace.py": trace,
  "_dbg_probe/trial_loop.py": trialLoop,
  "_dbg_probe/unittest_adapter.py": unittestAdapter,
};

/** The script that starts the Python probe. It is written once for each sandbox, so that its bytecode is kept. */
export function pythonProbe({ scratch }: Sandbox): string {
  const folder = join(scratch, "python-probe");
  const script = join(folder, "_dbg_preload.py");
  if (!existsSync(script)) writeSources(folder, PROBE_SOURCES);
  return script;
}
