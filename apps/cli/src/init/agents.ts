import path from "node:path";
import { shellLine } from "@dbg/runner";
import { hookInJson, serverInJson } from "./merge-json.js";
import { serverInToml } from "./merge-toml.js";
import { wholeFile, type Merge } from "./merge.js";
import manualSteps from "./skill/scripts/manual-steps.sh";
import skill from "./skill/SKILL.md";
import { WRITTEN_LIMIT } from "./time-limit.js";

export interface Setup {
  launcher: string;
  force: boolean;
  hook?: Hook | undefined;
}

export interface Hook {
  command: readonly string[];
  /** Whether it takes the place of an earlier hook of dbg's. */
  replaces: boolean;
  /** Where the command runs, from the project's root. */
  cwd: string;
  /** The project's root, from the repository's. */
  prefix: string;
}

export interface Target {
  file: string;
  part: "server" | "skill" | "hook";
  merge: Merge;
}

/** The files that each agent reads in a project, and what its user has to do then. */
export const AGENTS = {
  claude: {
    next: "Claude Code: start it here, and approve the server `dbg` when it asks.",
    targets: (setup: Setup): Target[] => [
      { file: ".mcp.json", part: "server", merge: serverInJson(setup.launcher, setup.force) },
      ...skillIn(".claude/skills/dbg", setup),
      ...hookIn(".claude/settings.json", setup, '"$CLAUDE_PROJECT_DIR"', "."),
    ],
  },
  codex: {
    next: "Codex: start it here and trust the project. It runs a hook only once you have trusted that in /hooks.",
    targets: (setup: Setup): Target[] => [
      { file: ".codex/config.toml", part: "server", merge: serverInToml(setup.launcher, setup.force) },
      ...skillIn(".agents/skills/dbg", setup),
      ...hookIn(".codex/hooks.json", setup, '"$(git rev-parse --show-toplevel)"', setup.hook?.prefix ?? "."),
    ],
  },
};

function skillIn(folder: string, { force }: Setup): Target[] {
  return Object.entries({ "SKILL.md": skill, "scripts/manual-steps.sh": manualSteps }).map(([name, content]) => ({
    file: `${folder}/${name}`,
    part: "skill",
    merge: wholeFile(content, force),
  }));
}

/** An agent may have changed its directory, so the hook finds its own from `anchor`, which the shell expands. */
function hookIn(file: string, { launcher, hook, force }: Setup, anchor: string, root: string): Target[] {
  if (!hook) return [];
  const below = path.posix.join(root, hook.cwd);
  const directory = below === "." ? anchor : `${anchor}/${shellLine([below])}`;
  // To an agent, status 2 means "go on". To dbg it means wrong usage, which would then hold the agent for ever.
  const line = `${shellLine([launcher])} hook -C ${directory} --time-limit ${WRITTEN_LIMIT} -- ${shellLine(hook.command)} || exit 1`;
  return [{ file, part: "hook", merge: hookInJson(line, hook.replaces ? "all" : force ? "launcher" : "nothing") }];
}
