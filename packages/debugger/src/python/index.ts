import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import init from "./dbg_agent/__init__.py";
import breakpoints from "./dbg_agent/breakpoints.py";
import control from "./dbg_agent/control.py";
import deadline from "./dbg_agent/deadline.py";
import evaluate from "./dbg_agent/evaluate.py";
import failures from "./dbg_agent/failures.py";
import imports from "./dbg_agent/imports.py";
import launch from "./dbg_agent/launch.py";
import project from "./dbg_agent/project.py";
import pytestPlugin from "./dbg_agent/pytest_plugin.py";
import render from "./dbg_agent/render.py";
import session from "./dbg_agent/session.py";
import stale from "./dbg_agent/stale.py";
import start from "./dbg_agent/start.py";
import stepping from "./dbg_agent/stepping.py";
import stops from "./dbg_agent/stops.py";
import syntax from "./dbg_agent/syntax.py";
import watchdog from "./dbg_agent/watchdog.py";
import sitecustomize from "./sitecustomize.py";

const FILES = {
  "sitecustomize.py": sitecustomize,
  "dbg_agent/__init__.py": init,
  "dbg_agent/breakpoints.py": breakpoints,
  "dbg_agent/control.py": control,
  "dbg_agent/deadline.py": deadline,
  "dbg_agent/evaluate.py": evaluate,
  "dbg_agent/failures.py": failures,
  "dbg_agent/imports.py": imports,
  "dbg_agent/launch.py": launch,
  "dbg_agent/project.py": project,
  "dbg_agent/pytest_plugin.py": pytestPlugin,
  "dbg_agent/render.py": render,
  "dbg_agent/session.py": session,
  "dbg_agent/stale.py": stale,
  "dbg_agent/start.py": start,
  "dbg_agent/stepping.py": stepping,
  "dbg_agent/stops.py": stops,
  "dbg_agent/syntax.py": syntax,
  "dbg_agent/watchdog.py": watchdog,
};

/** Writes the agent into the session's folder, and gives the entry of PYTHONPATH that starts it. */
export function writePythonAgent(folder: string): string {
  const home = join(folder, "python");
  for (const [name, source] of Object.entries(FILES)) {
    const path = join(home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  return home;
}
