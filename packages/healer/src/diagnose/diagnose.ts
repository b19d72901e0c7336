import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { isDbgError } from "@dbg/core";
import { Records } from "@dbg/runner";
import { Site, type SiteOptions } from "../site.js";
import { fail, warn, type Check, type Finding, type Result } from "./check.js";
import { nodeDependencies, pythonDependencies } from "./checks/dependencies.js";
import { encodings } from "./checks/encodings.js";
import { captures, loggedErrors } from "./checks/history.js";
import { locks } from "./checks/locks.js";
import { confinement, connectivity, disk, memory, stateFolder } from "./checks/machine.js";
import { nativeModules } from "./checks/native-modules.js";
import { ports } from "./checks/ports.js";
import { variables } from "./checks/variables.js";
import { nodeVersion, pythonVersion } from "./checks/versions.js";

export interface DiagnoseOptions extends SiteOptions {
  /** Ports that should be free, beyond those that the project's settings name. */
  ports?: readonly number[] | undefined;
}

export interface Diagnosis {
  /** Whether no check failed. */
  healthy: boolean;
  skill: string | null;
  checks: Finding[];
  /** No other variable's value is ever reported, and these two are cut to 100 characters. */
  environment: { platform: string; arch: string; cpus: number; PATH: string | null; HOME: string | null };
}

const LONGEST_VALUE = 100;

/** Looks for what breaks projects, and gives the command that mends each thing. It changes nothing. */
export function diagnoseEnvironment(options: DiagnoseOptions = {}): Promise<Diagnosis> {
  return diagnose(new Site(options), { ...allChecks(options), captures }, null);
}

/** The same for one program, by its folder or by the name that it gave its captures and logs. */
export async function runDiagnostics(name: string, options: DiagnoseOptions = {}): Promise<Diagnosis> {
  const site = new Site(options);
  const folder = path.resolve(site.cwd, name);
  const isFolder = fs.existsSync(folder) && fs.statSync(folder).isDirectory();
  const own = isFolder ? path.basename(folder) : name;
  const diagnosis = await diagnose(isFolder ? new Site({ ...options, cwd: folder }) : site, allChecks(options), name);
  const history = await findingsOf(site, { captures: () => captures(site, own), logs: () => loggedErrors(site, own) });
  const isKnown =
    isFolder || history.some(({ check }) => check === "logs") || Records.list(site.project, { name }).length > 0;
  const unknown = {
    check: "skill",
    ...warn(`No folder, capture, timing or log has the name ${JSON.stringify(name)}.`, "dbg list-captures"),
  };
  // Commands are for the folder where the caller stands.
  const moved = ({ command, ...rest }: Finding): Finding => ({
    ...rest,
    command:
      command && isFolder && folder !== site.cwd
        ? `${site.line(["cd", path.relative(site.cwd, folder)])} && ${command}`
        : command,
  });
  return { ...diagnosis, checks: [...diagnosis.checks.map(moved), ...(isKnown ? history : [unknown])] };
}

/** The quick part of a diagnosis, which starts no process. */
export function checkHealth(options: SiteOptions = {}): Promise<Diagnosis> {
  return diagnose(new Site(options), { disk, memory, state_folder: stateFolder, captures }, null);
}

/** Of the runtimes and the packages that a project asks for. */
export const TOOL_CHECKS = {
  node_version: nodeVersion,
  python_version: pythonVersion,
  node_dependencies: nodeDependencies,
  python_dependencies: pythonDependencies,
};

function allChecks(options: DiagnoseOptions): Record<string, Check> {
  const ofProject = { ports: (site: Site) => ports(site, options.ports ?? []), locks, encodings, variables };
  const ofMachine = { disk, memory, state_folder: stateFolder, connectivity, confinement };
  return { ...TOOL_CHECKS, native_modules: nativeModules, ...ofProject, ...ofMachine };
}

async function diagnose(site: Site, all: Record<string, Check>, skill: string | null): Promise<Diagnosis> {
  const checks = await findingsOf(site, all);
  const shown = (name: string): string | null => site.env[name]?.slice(0, LONGEST_VALUE) ?? null;
  return {
    healthy: checks.every(({ status }) => status !== "fail"),
    skill,
    checks,
    environment: {
      platform: process.platform,
      arch: process.arch,
      cpus: os.availableParallelism(),
      PATH: shown("PATH"),
      HOME: shown("HOME"),
    },
  };
}

/** One check's trouble is a finding, and does not keep the others from running. */
export async function findingsOf(site: Site, checks: Record<string, Check>): Promise<Finding[]> {
  const resultsOf = async (check: Check): Promise<Result[]> => {
    try {
      return await check(site);
    } catch (error) {
      if (isDbgError(error)) return [fail(error.message, error.hint ?? null)];
      return [warn(`It could not be checked (${(error as NodeJS.ErrnoException).code ?? (error as Error).name}).`)];
    }
  };
  const findings = await Promise.all(
    Object.entries(checks).map(async ([check, run]) => (await resultsOf(run)).map((result) => ({ check, ...result }))),
  );
  site.signal?.throwIfAborted();
  // Several checks may trip over the same file.
  const all = findings.flat();
  return all.filter((one) => one.status !== "fail" || all.find(({ detail }) => detail === one.detail) === one);
}
