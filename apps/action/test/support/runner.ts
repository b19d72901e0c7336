// As much of GitHub's runner as a composite action of `run` steps needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import type { Finding } from "../../src/handover.js";
import { TOKEN } from "./github.js";
import { temporaryFolder } from "./repository.js";

export const ROOT = path.resolve(import.meta.dirname, "../../../..");

export const MANUAL = fs.readFileSync(path.join(ROOT, "docs/ci.md"), "utf8");
export const WORKFLOWS = [...MANUAL.matchAll(/^```yaml\n(.*?)^```/gms)].map((match) => match[1]!);

export const action = parse(fs.readFileSync(path.join(ROOT, "action.yml"), "utf8")) as {
  inputs: Record<string, { default?: string }>;
  outputs: Record<string, { value: string }>;
  runs: { steps: { id: string; run: string; env?: Record<string, string> }[] };
};

export interface Run {
  cwd: string;
  env: Record<string, string>;
  inputs: Record<string, unknown>;
  /** Stands in for the steps before the report. */
  finding?: Finding;
  /** What those steps leave in their folder. */
  files?: Record<string, string>;
  /** The steps to run; by default, all that are needed. */
  only?: string;
}

export interface Result {
  status: number;
  log: string;
  summary: string;
  outputs: Record<string, string>;
}

export async function runAction({
  cwd,
  env,
  inputs,
  finding,
  files: left = {},
  only = finding && "report",
}: Run): Promise<Result> {
  const temp = temporaryFolder();
  const context: Record<string, string> = { "github.token": TOKEN };
  const expand = (value: string): string => value.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name] ?? "");
  for (const [name, input] of Object.entries(action.inputs)) {
    context[`inputs.${name}`] = String(inputs[name] ?? expand(input.default ?? ""));
  }
  if (only) context["steps.build.outputs.folder"] = temp;
  if (finding) fs.writeFileSync(path.join(temp, "finding.json"), JSON.stringify(finding));
  for (const [name, content] of Object.entries(left)) fs.writeFileSync(path.join(temp, name), content);

  const result: Result = { status: 0, log: "", summary: "", outputs: {} };
  for (const step of action.runs.steps.filter(({ id }) => !only || id === only)) {
    const fileOf = (name: string, content = ""): string => {
      fs.writeFileSync(path.join(temp, `${step.id}-${name}`), content);
      return path.join(temp, `${step.id}-${name}`);
    };
    const names = ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_STATE"];
    const files = Object.fromEntries(names.map((name) => [name, fileOf(name)]));
    const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]));
    const { PATH, HOME } = process.env;
    const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", fileOf("script", step.run)], {
      cwd,
      env: { PATH, HOME, CI: "true", RUNNER_TEMP: temp, GITHUB_ACTION_PATH: ROOT, ...env, ...files, ...own },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    result.log += stdout + stderr;
    result.summary += fs.readFileSync(files.GITHUB_STEP_SUMMARY!, "utf8");
    for (const [, name, value] of fs.readFileSync(files.GITHUB_OUTPUT!, "utf8").matchAll(/^(\w+)=(.*)$/gm)) {
      context[`steps.${step.id}.outputs.${name}`] = value!;
    }
    result.status = status;
    if (status !== 0) break;
  }
  for (const [name, { value }] of Object.entries(action.outputs)) result.outputs[name] = expand(value);
  return result;
}
