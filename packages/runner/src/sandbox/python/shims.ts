import fs from "node:fs";
import path from "node:path";
import { listFolder } from "../../files.js";
import { quote } from "../../process/quote.js";
import { newFolder, type Entry, type Folder } from "../entries.js";
import { SHELL } from "../preloads.js";

// `PYTHONPATH=src pytest` in a Makefile would start Python without the sandbox's `sitecustomize.py`. These launchers
// put it back.

const COMMON_LAUNCHERS = ["python", "python3", "pytest"];
const LAUNCHER = /^(python[\d.]*|pytest)$/;
/** What tools write in an environment while they run, and so must not be linked. */
const WRITTEN = ["log", "tmp", ".pytest_cache", "file.lock", ".lock"];
const RESTORE_PATH = `case ":$PYTHONPATH:" in
  *":$DBG_PYTHON_PATH:"*) ;;
  *) [ -z "$DBG_PYTHON_PATH" ] || export PYTHONPATH="$DBG_PYTHON_PATH\${PYTHONPATH:+:$PYTHONPATH}" ;;
esac`;

/** Fills a folder for the front of PATH. A launcher that is not installed must stay missing: scripts test for that. */
export function writePythonShims(folder: string, searchPath = process.env.PATH ?? ""): void {
  fs.mkdirSync(folder);
  for (const name of COMMON_LAUNCHERS) if (findProgram(name, searchPath)) writeShim(folder, name, `exec ${name} "$@"`);
}

export function findProgram(name: string, searchPath = process.env.PATH ?? ""): string | undefined {
  return searchPath
    .split(path.delimiter)
    .map((place) => path.resolve(place, name))
    .find((file) => fs.existsSync(file));
}

export function writeShim(folder: string, name: string, start: string): void {
  const own = quote(`:${folder}:`);
  // The folder leaves PATH, or a version manager that searches it in turn would lead back here.
  const leavePath = `PATH=":$PATH:"
while :; do case "$PATH" in *${own}*) PATH="\${PATH%%${own}*}:\${PATH#*${own}}" ;; *) break ;; esac; done
PATH=\${PATH#:}
PATH=\${PATH%:}`;
  fs.writeFileSync(path.join(folder, name), launcher(name, `${leavePath}\n${start}`), { mode: 0o755 });
}

/** What stands for a virtual environment in the copy: links to all of it, but for its launchers and `activate`. */
export function planVirtualEnvironment(venv: string): Entry {
  const bin = path.join(venv, "bin");
  if (!fs.existsSync(path.join(bin, "python"))) return { kind: "link", target: venv };
  const folder = linkChildren(venv);
  const programs = linkChildren(bin);
  folder.children.set("bin", programs);
  for (const name of WRITTEN) folder.children.delete(name);
  // tox does not read it through a link.
  if (folder.children.has(".tox-info.json")) folder.children.set(".tox-info.json", { kind: "file", mtimeMs: 0 });
  for (const name of programs.children.keys()) {
    const file = path.join(bin, name);
    // With its first slash outside the quotes, the path is not turned to the copy as those in `activate` are.
    const original = `/${quote(file.slice(1))}`;
    if (LAUNCHER.test(name))
      programs.children.set(name, { kind: "shim", text: launcher(name, `exec ${original} "$@"`) });
    else if (name === "activate") programs.children.set(name, { kind: "shim", text: fs.readFileSync(file, "utf8") });
  }
  return folder;
}

/** Keeps the start folder in a `PYTHONPATH=…` that is part of the command itself, whichever interpreter follows. */
export function keepInPythonPath(word: string, folder: string): string {
  if (!/^[\w./-]+$/.test(folder)) return word;
  return word.replace(/(?<=^|[\s;&(])PYTHONPATH=(?=[^\s;&])/g, `$&${folder}:`);
}

function linkChildren(source: string): Folder {
  const folder = newFolder();
  for (const { name } of listFolder(source)) {
    folder.children.set(name, { kind: "link", target: path.join(source, name) });
  }
  return folder;
}

function launcher(name: string, start: string): string {
  const shell = SHELL.join(" ");
  if (name !== "pytest") return `#!${shell}\n${RESTORE_PATH}\n${start}\n`;
  // It is a Python script too, for `coverage run $(which pytest)`.
  return `#!${shell}\n""":"\n${RESTORE_PATH}\n${start}\n"""\nimport pytest\nraise SystemExit(pytest.console_main())\n`;
}
