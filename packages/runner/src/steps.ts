import fs from "node:fs";
import path from "node:path";
import { commandLine } from "./process/quote.js";
import type { Command } from "./process/types.js";
import type { Snapshot } from "./sandbox/types.js";
import { parseJson, plainText } from "./text.js";

/** One program that a command starts, itself or through the package's scripts. */
export interface Step {
  /** As the shell would read it. */
  readonly text: string;
  /** Without the variables that are set before it. */
  readonly words: readonly string[];
}

const CHECKER =
  /(?:^|\/)(tsc|vue-tsc|tsgo|eslint|oxlint|biome|prettier|ruff|mypy|pyright|flake8|pylint)(?:\.[cm]?js)?$/;
const RUNS_SCRIPTS = /(^|\/)(npm|pnpm|yarn|bun|run-s|run-p|npm-run-all)$/;
const SHELL = /(^|\/)(ba|da|z)?sh$/;

export function stepsOf(command: Command, snapshot: Snapshot): Step[] {
  const known = scriptsOf(snapshot);
  const scripts = new Set<string>();
  const ofScript = (script: string): Step[] =>
    (script.match(/(?:"[^"]*"|'[^']*'|>&|[^;&|\n])+/g) ?? []).flatMap((text) => {
      const words = (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
      while (/^\w+=/.test(words[0] ?? "")) words.shift();
      const [program = "", flag, inner = ""] = words;
      if (SHELL.test(program) && flag === "-c") return ofScript(inner);
      const named = RUNS_SCRIPTS.test(program) ? words.slice(1).filter((word) => known.has(word)) : [];
      if (named.length === 0) return words.length > 0 ? [{ text: text.trim(), words }] : [];
      return named.flatMap((name) => {
        if (scripts.has(name)) return [];
        scripts.add(name);
        const passedOn = / -- (.*)/.exec(text)?.[1] ?? "";
        const parts = [known.get(`pre${name}`), `${known.get(name) ?? ""} ${passedOn}`, known.get(`post${name}`)];
        return ofScript(parts.join("\n"));
      });
    });
  return ofScript(commandLine(command));
}

/** The checker that a step runs, if it is a well-known one. */
export const checkerOf = ({ words }: Step): string | undefined =>
  words.slice(0, 4).flatMap((word) => CHECKER.exec(word)?.[1] ?? [])[0];

/** The text of a file beside where the command runs; empty if there is none. */
export const textBeside = (file: string, snapshot: Snapshot): string =>
  plainText(snapshot.read(path.posix.join(snapshot.project.cwd, file)));

export function scriptsOf(snapshot: Snapshot): Map<string, string> {
  const scripts = parseJson<{ scripts?: object }>(textBeside("package.json", snapshot))?.scripts;
  return new Map(Object.entries(scripts ?? {}).map(([name, script]) => [name, String(script)]));
}

/** Where a program is installed: beside the command's own, in the project, or on the PATH. */
export function installed(program: string, command: Command, { project }: Snapshot): string | undefined {
  const here = path.join(project.root, project.cwd);
  const own = command.length > 0 && command[0]?.includes("/") ? [path.dirname(command[0].split(" ")[0] ?? "")] : [];
  const local = [here, project.root].flatMap((folder) =>
    ["node_modules/.bin", ".venv/bin", "venv/bin"].map((name) => path.join(folder, name)),
  );
  const folders = program.includes("/") ? [""] : [...own, ...local, ...(process.env.PATH ?? "").split(path.delimiter)];
  return folders.map((folder) => path.resolve(here, folder, program)).find((file) => fs.existsSync(file));
}
