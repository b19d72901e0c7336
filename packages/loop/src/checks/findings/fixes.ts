import type { Diagnostic } from "@dbg/repair";
import type { Reproduction } from "../../detect.js";
import type { Run } from "../../run.js";
import { OncePerRun } from "../once.js";
import { checkerOf, stepsOf } from "../steps.js";
import { readJson } from "./json.js";

/** The flags with which a tool tells the fixes that its text leaves out. */
const TELLS_FIXES = new Map([
  ["eslint", "--format json"],
  ["ruff", "--output-format json"],
]);

/** A step's own choice of a format or a file, and its wish to have the files mended. */
const OUTPUT_FLAGS = /\s(?:(?:-f|-o|--format|--output-format|--output-file)[= ]\s*\S+|--fix(?=\s|$)|\d?>+\s*\S+)/g;

const asked = new OncePerRun<Promise<Diagnostic[]>>();

/** The failure's findings, with the fixes that their tool offers. It may run that tool once more to ask for them. */
export const withFixes = (reproduction: Reproduction, run: Run): Promise<Diagnostic[]> =>
  asked.get(run, async () => {
    const { diagnostics } = reproduction.first;
    if (diagnostics.some(({ fixes }) => fixes) || run.obstacle) return diagnostics;
    const offered: Diagnostic[] = [];
    for (const step of stepsOf(run.command, run.snapshot)) {
      const flags = TELLS_FIXES.get(checkerOf(step) ?? "");
      if (!flags || step.words.includes("format") || diagnostics.every(({ isTypeError }) => isTypeError)) continue;
      const script = `${step.text.replace(OUTPUT_FLAGS, "")} ${flags}`;
      offered.push(...(await reportOf(script, reproduction, run)));
    }
    return diagnostics.map((own) => {
      const same = offered.find(
        ({ file, line, column, rule }) =>
          file === own.file && line === own.line && column === (own.column ?? column) && rule === own.rule,
      );
      return same ? { ...own, fixes: same.fixes } : own;
    });
  });

function reportOf(script: string, { patienceMs }: Reproduction, run: Run): Promise<Diagnostic[]> {
  return run.withSandbox(new Map(), async (sandbox) => {
    // As a package's script would find its programs.
    const command = [
      "/bin/sh",
      "-c",
      `PATH="$PWD/node_modules/.bin:$0/node_modules/.bin:$PATH"; ${script}`,
      sandbox.root,
    ];
    const { output } = await sandbox.run(command, run.limits(Math.min(patienceMs, run.leftMs / 4)));
    return readJson(output).map((found) => ({ ...found, file: sandbox.projectPath(found.file) ?? found.file }));
  });
}
