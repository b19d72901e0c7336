import type { Diagnosis } from "@dbg/healer";
import { EXIT } from "../exit-status.js";
import { count } from "../settings/values.js";
import type { Answer, CliCommand, Context } from "./command.js";
import { cwdOf, flagsOf } from "./flags.js";

export const diagnose: CliCommand = {
  name: "diagnose",
  summary: "find what is wrong with a project's environment, and the command that mends it",
  description: "Changes nothing, shows no variable's value but PATH and HOME, and exits 1 if a check fails.",
  examples: ["dbg diagnose", "dbg diagnose billing --port 3000"],
  operands: { "[SKILL]": "one program: its folder, or the name in its captures and logs" },
  flags: { "--port <N>": "a port that should be free; repeatable" },
  pipesJson: true,

  async run(context) {
    const { diagnoseEnvironment, runDiagnostics } = await import("@dbg/healer");
    const [skill] = context.operands;
    const options = {
      cwd: cwdOf(context),
      env: context.env,
      signal: context.interrupts.signal,
      ports: flagsOf(context, "port", count),
    };
    return answer(await (skill === undefined ? diagnoseEnvironment(options) : runDiagnostics(skill, options)), context);
  },
};

export const health: CliCommand = {
  name: "health",
  summary: "check the disk, memory, state folder and recent captures",
  examples: ["dbg health"],
  pipesJson: true,

  async run(context) {
    const { checkHealth } = await import("@dbg/healer");
    return answer(await checkHealth({ cwd: cwdOf(context), env: context.env }), context);
  },
};

async function answer(diagnosis: Diagnosis, { view }: Context): Promise<Answer> {
  const { environmentReport } = await import("../report/environment.js");
  return {
    status: diagnosis.healthy ? EXIT.success : EXIT.negative,
    json: diagnosis,
    text: () => environmentReport(diagnosis, view),
  };
}
