import { measureRun, type Sandbox, type SandboxResult, type SandboxRunOptions } from "@dbg/runner";
import type { Job } from "../session/job.js";

/** One run of the command with none of dbg's probes in it. */
export interface Measured extends SandboxResult {
  /** The peak of its largest process. 0 where that cannot be seen. */
  peakBytes: number;
}

/** GNU time sees every peak, and leaves the sandbox's own start out of the time. Without it, processes are polled. */
export async function measure(sandbox: Sandbox, options: SandboxRunOptions, { command }: Job): Promise<Measured> {
  const words = command.length === 1 && /\s/.test(command[0] ?? "") ? ["/bin/sh", "-c", ...command] : command;
  const { result, timed, polled } = await measureRun(sandbox.scratch, ({ wrapper, onStart }) =>
    wrapper ? sandbox.run([...wrapper, ...words], options) : sandbox.run(command, { ...options, onStart }),
  );
  return { ...result, durationMs: timed?.wallMs ?? result.durationMs, peakBytes: (timed ?? polled).peakBytes };
}
