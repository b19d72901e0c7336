/** What every Python process of a sandbox starts with, by file name. */
export { default as "_dbg_sandbox/__init__.py" } from "./_dbg_sandbox/__init__.py";
export { default as "_dbg_sandbox/bytecode.py" } from "./_dbg_sandbox/bytecode.py";
export { default as "_dbg_sandbox/editable.py" } from "./_dbg_sandbox/editable.py";
export { default as "_dbg_sandbox/files.py" } from "./_dbg_sandbox/files.py";
export { default as "_dbg_sandbox/imports.py" } from "./_dbg_sandbox/imports.py";
export { default as "_dbg_sandbox/installed.py" } from "./_dbg_sandbox/installed.py";
export { default as "_dbg_sandbox/managers.py" } from "./_dbg_sandbox/managers.py";
export { default as "_dbg_sandbox/network.py" } from "./_dbg_sandbox/network.py";
export { default as "_dbg_sandbox/policy.py" } from "./_dbg_sandbox/policy.py";
export { default as "_dbg_sandbox/programs.py" } from "./_dbg_sandbox/programs.py";
export { default as "sitecustomize.py" } from "./sitecustomize.py";
