import path from "node:path/posix";
import type { Seam } from "./seam.js";
import { freeName, nearestTest, textOf, type Setting, type TestCase, type TestStyle } from "./style.js";

const SETTINGS = ["pyproject.toml", "setup.cfg", "tox.ini", "requirements.txt", "requirements-dev.txt"];

/** Makes an object in a state that its constructor does not take. */
const RESTORED = `def restored(cls, fields):
    instance = cls.__new__(cls)
    vars(instance).update(fields)
    return instance`;

/** pytest where the project uses it, and then unittest, which every interpreter has. */
export function pythonStyles(seam: Seam, setting: Setting): TestStyle[] {
  const { snapshot, command } = setting;
  const model = nearestTest(setting, seam.source);
  const usesPytest =
    command.some((word) => word.includes("pytest")) ||
    snapshot.files.some((file) => /(^|\/)(conftest\.py|pytest\.ini)$/.test(file)) ||
    SETTINGS.some((file) => textOf(setting, path.join(snapshot.project.cwd, file)).includes("pytest")) ||
    /^(async )?def test|^import pytest/m.test(model?.text ?? "");
  return (usesPytest ? [true, false] : [false]).map((isPytest) => styleOf(isPytest, seam, setting));
}

function styleOf(isPytest: boolean, { source, imported }: Seam, setting: Setting): TestStyle {
  const { cwd } = setting.snapshot.project;
  const model = nearestTest(setting, source);
  const folder = model ? path.dirname(model.path) : path.join(cwd, "tests");
  const { root, module } = moduleOf(source.path, setting);
  const file = freeName(setting, folder, (suffix) => `test_${module.split(".").at(-1)}_regression${suffix}.py`);
  const start = starterOf(isPytest ? "pytest" : "unittest", setting);
  // Only `python -m` puts the current folder on the path.
  const needsPath = root !== cwd || !start.includes("-m");

  const write = ({ name, call, expected, isAsync, imports = [] }: TestCase): string => {
    const value = isAsync ? `asyncio.run(${call})` : call;
    const words = name.replace(/\W+/g, "_").replace(/^_+|_+$/g, "");
    const title = `test_${words.toLowerCase()}`;
    const comparison = /^(None|True|False)$/.test(expected ?? "") ? "is" : "==";
    const check = isPytest ? `assert ${value} ${comparison} ${expected}` : `self.assertEqual(${value}, ${expected})`;
    const statement = expected === undefined ? value : check;
    const standard = [
      isAsync && "import asyncio",
      needsPath && "import sys",
      !isPytest && "import unittest",
      needsPath && "from pathlib import Path",
      call.includes("SimpleNamespace(") && "from types import SimpleNamespace",
    ].filter((line) => line !== false);
    const onPath = `sys.path.insert(0, str(Path(__file__).resolve().parent / ${JSON.stringify(path.relative(folder, root) || ".")}))`;
    const own = new Set([`from ${module} import ${imported.name}`, ...imports]);
    const head = [standard, needsPath ? [onPath] : [], [...own].filter((line) => !standard.includes(line))];
    const body = isPytest
      ? [`def ${title}():`, `    ${statement}`]
      : ["class RegressionTest(unittest.TestCase):", `    def ${title}(self):`, `        ${statement}`];
    const parts = [
      head.flatMap((lines) => lines.join("\n") || []).join("\n\n"),
      ...(call.includes("restored(") ? [RESTORED] : []),
      body.join("\n"),
    ];
    return `${parts.join("\n\n\n")}\n`;
  };
  return { file, command: [...start, path.relative(cwd, file)], write };
}

/** A file's name in an import, and the folder that must be on the path for that. */
function moduleOf(file: string, setting: Setting): { root: string; module: string } {
  const { files, project } = setting.snapshot;
  const stem = file.replace(/(\/__init__)?\.py$/, "");
  const from = (root: string) => ({ root, module: path.relative(root, stem).replaceAll("/", ".") });
  let root = path.dirname(file);
  while (root !== "." && files.includes(path.join(root, "__init__.py"))) root = path.dirname(root);
  // A package needs no `__init__.py`, so go by how others import it.
  for (let outer = root; outer !== ".";) {
    outer = path.dirname(outer);
    const top = from(outer).module.split(".")[0] ?? "";
    const isImported = (other: string): boolean =>
      Array.from(textOf(setting, other).matchAll(/^\s*(?:from|import) (\w+)/gm)).some(([, name]) => name === top);
    if (files.some((other) => other.endsWith(".py") && isImported(other))) return from(outer);
    if (outer === project.cwd) break;
  }
  return from(root);
}

/** The runner, under the interpreter that the user's command has. */
function starterOf(runner: string, { command }: Setting): string[] {
  const words = command.flatMap((word) => (command.length === 1 ? word.split(/\s+/) : word));
  const at = words.findIndex((word) => /(^|\/)(python[\d.]*|pytest)$/.test(word));
  const before = words[at - 1] === "run" ? words.slice(0, at) : [];
  const program = words[at] ?? "python3";
  if (program.endsWith("pytest") && runner === "pytest") return [...before, program];
  return [...before, program.replace(/pytest$/, "python3"), "-m", runner];
}
