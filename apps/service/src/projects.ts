import path from "node:path";
import { BatchReader } from "@dbg/analyzer";
import { DbgError } from "@dbg/core";
import { secretsIn, type Project, type Remote } from "@dbg/runner";
import type { ProjectSettings, Settings } from "./settings.js";

/** The project that the process was started in, with what the command line and its `dbg.config.json` say of it. */
export interface Home {
  project: Project;
  command: string[] | undefined;
  fix: ProjectSettings["fix"];
  thresholds: ProjectSettings["thresholds"];
}

export interface ServedProject extends Omit<ProjectSettings, "git" | "branch" | "directory"> {
  name: string;
  /** Its name in the store. In the home project's own SQLite file, that is `""`, as it is for the CLI. */
  key: string;
  source: { remote: Remote } | { workTree: Project };
  reader: BatchReader;
}

/** Without any project in the settings, the home project is served under its folder's name. */
export function projectsOf(settings: Settings, home: Home, isEmbedded: boolean): ServedProject[] {
  const named = Object.entries(settings.projects);
  const entries: [string, ProjectSettings][] =
    named.length > 0 ? named : [[homeName(settings, home), { fixOn: [], fix: {} }]];
  if (home.command && entries.every(([, { git }]) => git !== undefined)) {
    throw new DbgError("bad_config", "The command after `--` is for this folder's project, which is not served.", {
      hint: "Give each project its `command` in the settings, or add one without `git`.",
    });
  }
  const names = entries.map(([name]) => name);
  const unknown = settings.tokens.flatMap(({ projects = [] }) => projects).find((one) => !names.includes(one));
  if (unknown !== undefined) {
    throw new DbgError("bad_config", `A token is for the project ${unknown}, which the settings do not have.`, {
      hint: `There are: ${names.slice(0, 20).join(", ")}.`,
    });
  }
  const inEnvironment = secretsIn([]);
  return entries.map(([name, { git, branch, directory, ...own }]) => {
    const secrets = git === undefined ? secretsIn([home.project.root]) : inEnvironment;
    const reader = new BatchReader({ service: name, days: settings.windowDays, fields: own.fields, secrets });
    if (git !== undefined) {
      // A relative path would otherwise be read from inside the clone.
      const url = /^[^/]*:/.test(git) ? git : path.resolve(home.project.root, git);
      return { ...own, name, key: name, reader, source: { remote: { url, branch, directory } } };
    }
    return {
      ...{ ...own, name, key: isEmbedded ? "" : name, reader, source: { workTree: home.project } },
      command: home.command ?? own.command,
      thresholds: { ...home.thresholds, ...own.thresholds },
      fix: { ...home.fix, ...own.fix, protect: [...(home.fix.protect ?? []), ...(own.fix.protect ?? [])] },
    };
  });
}

export function homeName({ projects }: Settings, { project }: Pick<Home, "project">): string {
  const fromFolder = path
    .basename(project.root)
    .replace(/[^\w.-]+/g, "-")
    .replace(/^[_.-]+/, "")
    .slice(0, 64);
  return Object.keys(projects).find((name) => projects[name]?.git === undefined) ?? (fromFolder || "project");
}
