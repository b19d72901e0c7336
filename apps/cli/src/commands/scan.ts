import { EXIT } from "../exit-status.js";
import type { CliCommand } from "./command.js";
import { lessonsOf } from "./lessons.js";

export const scan: CliCommand = {
  name: "scan",
  summary: "find remembered mistakes before they fail",
  description:
    "Reads the project's source for the mistakes that accepted patches mended. It runs nothing and changes nothing, " +
    "so no finding is verified. Exits with 1 if it finds any.",
  examples: ["dbg scan", "dbg scan --protect 'src/legacy/**' --json"],
  settings: ["protect"],

  async run(context) {
    const { project, settings, interrupts, view } = context;
    const [lessons, loop, { scanReport }] = await Promise.all([
      lessonsOf(context),
      import("@dbg/loop"),
      import("../report/scan.js"),
    ]);
    const found = await loop.scan({ project, lessons, protect: settings.protect, signal: interrupts.signal });
    return {
      status: found.findings.length > 0 ? EXIT.negative : EXIT.success,
      json: { verified: false, ...found },
      text: () => scanReport(found, view),
    };
  },
};
