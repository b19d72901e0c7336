import { EXIT } from "../exit-status.js";
import { word } from "../settings/values.js";
import type { CliCommand } from "./command.js";
import { flagOf } from "./flags.js";

export const report: CliCommand = {
  name: "report",
  summary: "show saved timings and profiles across runs",
  examples: ["dbg report", "dbg report --skill billing"],
  flags: { "--skill <NAME>": "only this program's timings" },
  pipesJson: true,

  async run(context) {
    const [{ performanceReport }, { timingsReport }] = await Promise.all([
      import("@dbg/profiler"),
      import("../report/timings.js"),
    ]);
    const found = performanceReport(context.project, { name: flagOf(context, "skill", word) });
    return { status: EXIT.success, json: found, text: () => timingsReport(found, context.view) };
  },
};
