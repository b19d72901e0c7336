import type { CliCommand } from "./command.js";

export const fix: CliCommand = {
  name: "fix",
  summary: "find a patch that makes a failing command pass",
  description:
    "Runs COMMAND in a copy of the project, searches for a small patch that makes it pass, and keeps the result as " +
    "a proposal. Without --apply, nothing outside .dbg/ changes.",
  examples: [
    "dbg fix -- npm test",
    "dbg fix --apply --budget 5m -- npx vitest run",
    "dbg fix --protect 'src/generated/**' -- 'npm run build && npm test'",
  ],
  flags: { "--apply": "apply the patch if its status is fixed" },
  settings: ["budget", "maxIterations", "confidenceThreshold", "protect", "include", "allowNetwork", "jobs", "format"],
  takesCommand: true,

  async run(context) {
    const [loop, { withProgress }, { keep }, { fixAnswer }] = await Promise.all([
      import("@dbg/loop"),
      import("../with-progress.js"),
      import("../keep.js"),
      import("../report/fix.js"),
    ]);
    const { maxIterations, confidenceThreshold } = context.settings;
    const found = await withProgress(context, (shared) => loop.fix({ ...shared, maxIterations, confidenceThreshold }));
    return fixAnswer(await keep(found, context), context);
  },
};
