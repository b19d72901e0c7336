/** Tests that load a build's output see no edit of its source. Where the command does not build, dbg puts that first. */
import path from "node:path/posix";
import { Codebase, manifestsIn } from "@dbg/repair";
import { commandLine, scriptsOf, shellLine, stepsOf, type Snapshot } from "@dbg/runner";
import { maxBy } from "es-toolkit";
import { BUILD_FOLDER } from "./code.js";
import type { Job } from "./job.js";
import { filesOf, idsOf, type Observation } from "./observe.js";
import { UNCHANGED, type RunPolicy } from "./types.js";

const OUTPUT = new RegExp(`^${BUILD_FOLDER}`);
const MISSING = /Cannot find (module|package)|ERR_MODULE_NOT_FOUND|Failed to (resolve|load)/;

interface Package {
  folder: string;
  name: string;
  build: string;
  needs: string[];
}

/** The job, with the `build` scripts that its tests depend on before its command. */
export async function withBuildFirst(job: Job): Promise<Job> {
  const { snapshot, command, options } = job;
  const packages = command.length > 0 ? packagesThatBuild(snapshot) : [];
  if (packages.length === 0 || saysItBuilds(packages, job)) return job;
  const codebase = new Codebase(snapshot, { command, protect: [], testFiles: [] });
  const users = snapshot.files.filter((file) => {
    const source = file.endsWith(".py") ? null : codebase.open(file);
    return source !== null && codebase.builtImportOf([source], []) !== null;
  });
  if (users.length === 0) return job;

  const policy: RunPolicy = { jobs: 1, network: options.allowNetwork ? "open" : "loopback", isOutsideBudget: true };
  const seen = await sampleRun(users, { ...policy, listsFiles: true }, job);
  const used = packages.filter((one) => isStale(one, seen, packages, codebase, snapshot));
  const stale = inOrder(used, packages);
  if (stale.length === 0) return job;

  const build = stale.map((one) => buildLine(one, snapshot)).join(" && ");
  if (!(await job.session.run(UNCHANGED, { command: [build] }, policy)).passed) {
    job.notes.push({ code: "build_fails", build });
    return job;
  }
  job.notes.push({ code: "built_first", build });
  const line = commandLine(command);
  const both = [`${build} && ${command.length === 1 ? `(${line})` : line}`];
  return { ...job, command: both, session: job.session.over(UNCHANGED, both) };
}

/** Whether the command's text shows a build, so that no run is needed to tell. */
function saysItBuilds(packages: readonly Package[], { command, snapshot }: Job): boolean {
  const line = commandLine(command);
  const scripts = scriptsOf(snapshot);
  const named = line.split(/[\s;&|()]+/).flatMap((word) => [scripts.get(`pre${word}`), scripts.get(word)]);
  return (
    /\b(npm|pnpm|yarn)( run)? build(?![\w:-])/.test([line, ...named].join("\n")) ||
    stepsOf(command, snapshot).some(({ text }) => packages.some(({ build }) => build === text))
  );
}

/** One test of each file that may load a build, where the tests are known. A whole run is kept, to be recalled. */
function sampleRun(users: readonly string[], policy: RunPolicy, { session }: Job): Promise<Observation> {
  const known = session.cache.lastRun()?.tests.filter(({ status }) => status !== "skipped") ?? [];
  const homes = new Set(users.map(homeOf));
  const files = filesOf(known);
  const direct = files.filter((file) => users.includes(file));
  const onePerHome = new Map(files.filter((file) => homes.has(homeOf(file))).map((file) => [homeOf(file), file]));
  const chosen = new Set([...direct, ...onePerHome.values()]);
  const tests = idsOf([...chosen].flatMap((file) => known.find((test) => test.file === file) ?? []));
  return session.run(UNCHANGED, tests.length > 0 ? { tests } : "whole", policy);
}

/** The folder that holds a file's sources and tests. */
const homeOf = (file: string): string =>
  /^(.*?)(?:^|\/)(?:src|lib|tests?|__tests__)\//.exec(file)?.[1] ?? path.dirname(file);

/** Whether a run used a package's output as it lay there, or missed it. */
function isStale(one: Package, seen: Observation, all: Package[], codebase: Codebase, snapshot: Snapshot): boolean {
  const own = seen.loaded.filter((file) => ownerOf(file, all) === one);
  const output = own.filter(
    (file) => OUTPUT.test(path.relative(one.folder, file)) && codebase.whyProtected(file) === "built",
  );
  if (output.length === 0) {
    const isNamed = (line: string): boolean =>
      line.includes(path.join(snapshot.project.root, one.folder, "dist")) ||
      (one.name !== "" &&
        [`"${one.name}"`, `'${one.name}'`, `/${one.name}/dist/`].some((name) => line.includes(name))) ||
      (one.folder === "." && /['"]\.\.?\/(\.\.\/)*(dist|build|out)\b/.test(line));
    const said = [seen.output, ...seen.errors.map(({ message }) => message)].join("\n").split("\n");
    return !seen.passed && said.some((line) => MISSING.test(line) && isNamed(line));
  }
  // A lone package whose tests run its source only tries its bundle on the side.
  const runsSource = one.folder === "." && codebase.sourcesAmong(own).some((source) => source.path.startsWith("src/"));
  return !runsSource && !output.some((file) => seen.made?.includes(file));
}

function ownerOf(file: string, all: readonly Package[]): Package | undefined {
  const around = all.filter(({ folder }) => folder === "." || file.startsWith(`${folder}/`));
  return maxBy(around, ({ folder }) => folder.length);
}

/** Each after the packages that it depends on. */
function inOrder(stale: readonly Package[], all: readonly Package[]): Package[] {
  const met = new Set<Package>();
  const visit = (one: Package): Package[] => {
    if (met.has(one)) return [];
    met.add(one);
    return [...all.filter(({ name }) => one.needs.includes(name)).flatMap(visit), one];
  };
  return stale.flatMap(visit);
}

function buildLine({ folder }: Package, snapshot: Snapshot): string {
  // Only Yarn can start a script of a Plug'n'Play install.
  const script = `${snapshot.read(".pnp.cjs") ? "yarn" : "npm"} run build`;
  const way = path.relative(snapshot.project.cwd, folder);
  return way === "" ? script : `(${shellLine(["cd", way.startsWith(".") ? way : `./${way}`])} && ${script})`;
}

function packagesThatBuild(snapshot: Snapshot): Package[] {
  return manifestsIn(snapshot).flatMap(({ folder, name, fields }) => {
    const { build } = { ...(fields.scripts as object) } as { build?: unknown };
    if (typeof build !== "string" || /\s(--watch|-w)\s*$|\s--watch\s/.test(build)) return [];
    return { folder, name, build, needs: Object.keys({ ...(fields.dependencies as object) }) };
  });
}
