import init from "./_dbg_sandbox/__init__.py";
import bytecode from "./_dbg_sandbox/bytecode.py";
import children from "./_dbg_sandbox/children.py";
import editable from "./_dbg_sandbox/editable.py";
import imports from "./_dbg_sandbox/imports.py";
import network from "./_dbg_sandbox/network.py";
import sitecustomize from "./sitecustomize.py";

/** What every Python process of a sandbox starts with, by file name. */
export const START_SOURCES: Readonly<Record<string, string>> = {
  "_dbg_sandbox/__init__.py": init,
  "_dbg_sandbox/bytecode.py": bytecode,
  "_dbg_sandbox/children.py": children,
  "_dbg_sandbox/editable.py": editable,
  "_dbg_sandbox/imports.py": imports,
  "_dbg_sandbox/network.py": network,
  "sitecustomize.py": sitecustomize,
};
