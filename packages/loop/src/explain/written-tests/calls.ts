import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { isDbgError, parseStack } from "@dbg/core";
import type { Symptom } from "@dbg/proposal";
import { isPython, withRecordedCalls, type Seam, type TestStyle } from "@dbg/repair";
import { joinEffects, type Command, type Sandbox, type SandboxRunOptions } from "@dbg/runner";
import { isJSON } from "es-toolkit";
import type { Job } from "../../session/job.js";
import type { Observation } from "../../session/observe.js";
import type { Patch, RunPolicy } from "../../session/types.js";
import type { CallRecord, Tried } from "./child/protocol.js";
import pythonPreload from "./child/seam_calls.py";

const RUN_MS = 30_000;
const CALL_MS = { madeUp: 500, real: 5000 };

/** How a call ended. */
export interface CallResult extends Omit<Tried, "error"> {
  symptom: Symptom | null;
}

/** Runs calls of a project's functions in its sandboxes. Made-up ones are guarded, and cut off from the network. */
export class Calls {
  constructor(
    private readonly job: Job,
    /** For real inputs, the policy of the failure that had them. */
    private readonly real?: RunPolicy,
  ) {}

  private get policy(): RunPolicy {
    const confine = { allowed: joinEffects([]), testFiles: [], from: "command" as const };
    return { ...(this.real ?? { jobs: 1, network: "isolated", confine }), timeoutMs: RUN_MS };
  }

  /** The first and the last calls that the user's command makes of each seam, in their order. */
  record(seams: readonly Seam[]): Promise<CallRecord[]> {
    const policy = { ...this.policy, ...this.real };
    return this.job.session.withSandbox(withRecordedCalls(seams), policy, async (sandbox, options) => {
      const records = await this.journalOf<CallRecord>(this.job.command, sandbox, options);
      const root = path.posix.relative(this.job.snapshot.project.cwd, ".") || ".";
      return records.map((record) => ({ ...record, inputs: record.inputs.replaceAll(sandbox.root, root) }));
    });
  }

  /** Makes all calls in one test, so that the runner loads the code as it would for any other. Empty if it cannot. */
  attempt(seam: Seam, style: TestStyle, calls: string[], imports: string[], changes: Patch): Promise<CallResult[]> {
    const python = isPython(seam.source);
    const list = calls.map((call) => (python ? `lambda: ${call}` : `() => ${call}`)).join(",\n");
    const call = `${python ? "dbgCalls" : "process.dbgCalls"}.attempt([${list}])`;
    const text = style.write({ name: "calls", call, isAsync: !python, imports, mayBreakTypes: true });
    const patch = new Map(changes).set(style.file, Buffer.from(text));
    return this.job.session.withSandbox(patch, this.policy, async (sandbox, options) =>
      (await this.journalOf<Tried>(style.command, sandbox, options)).map(({ error, ...tried }) => {
        const frames = parseStack(error?.stack ?? "").flatMap(({ location, line }) => {
          const file = sandbox.projectPath(location);
          return file === null ? [] : { file, line };
        });
        return { ...tried, symptom: error && { type: error.type, message: error.message, frames } };
      }),
    );
  }

  /** Runs a test as its reader would: in a fresh copy, with nothing of dbg's in it. */
  runTest({ file, command }: TestStyle, text: string, changes: Patch): Promise<Observation> {
    const patch = new Map(changes).set(file, Buffer.from(text));
    return this.job.session.run(patch, { command }, { ...this.policy, isFresh: true });
  }

  private async journalOf<Entry>(command: Command, sandbox: Sandbox, options: SandboxRunOptions): Promise<Entry[]> {
    const folder = fs.mkdtempSync(path.join(sandbox.scratch, "calls-"));
    const journal = path.join(folder, "journal");
    const python = path.join(folder, "_dbg_seam_calls.py");
    fs.writeFileSync(journal, "");
    fs.writeFileSync(python, pythonPreload);
    const env = {
      DBG_CALLS: journal,
      DBG_CALL_MS: String(this.real ? CALL_MS.real : CALL_MS.madeUp),
      DBG_CALLS_GUARDED: this.real ? undefined : "1",
    };
    const preloads = [createRequire(import.meta.url).resolve("#seam-calls"), python];
    try {
      await sandbox.run(command, { ...options, env, preloads });
    } catch (error) {
      if (!isDbgError(error) || error.code !== "command_not_found") throw error;
    }
    const lines = fs.readFileSync(journal, "utf8").split("\n");
    // A run that is ended may leave half a line.
    return lines.filter(isJSON).map((line) => JSON.parse(line) as Entry);
  }
}
