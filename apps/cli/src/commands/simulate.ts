import { EXIT } from "../exit-status.js";
import type { CliCommand } from "./command.js";
import { cwdOf } from "./flags.js";

export const simulate: CliCommand = {
  name: "simulate",
  summary: "bring about a real error, and show how it is classified and would be healed",
  examples: ["dbg simulate timeout"],
  operands: { "<KIND>": "network, timeout, validation or permission" },
  pipesJson: true,

  async run(context) {
    const [library, { simulationReport }] = await Promise.all([import("@dbg/healer"), import("../report/heal.js")]);
    const result = await library.simulate(context.operands[0] ?? "", { cwd: cwdOf(context), env: context.env });
    return { status: EXIT.success, json: result, text: () => simulationReport(result, context.view) };
  },
};
