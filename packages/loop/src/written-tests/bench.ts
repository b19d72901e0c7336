import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { isDbgError, parseStack } from "@dbg/core";
import type { Symptom } from "@dbg/proposal";
import { isPython, withRecordedCalls, type Seam, type TestStyle } from "@dbg/repair";
import { joinEffects, type Command, type Sandbox, type SandboxRunOptions } from "@dbg/runner";
import { observe, type Observation } from "../observe.js";
import type { Changes, Run } from "../run.js";
import type { CallRecord, Tried } from "./child/protocol.js";
import pythonPreload from "./child/seam_calls.py";

const RUN_MS = 30_000;
const CALL_MS = { madeUp: 500, real: 5000 };

/** How a call ended. */
export interface Ending extends Omit<Tried, "error"> {
  symptom: Symptom | null;
}

/** Runs calls of a project's functions in its sandboxes. Made-up ones are guarded, and cut off from the network. */
export class Bench {
  constructor(
    private readonly run: Run,
    private readonly inputs: "madeUp" | "real",
  ) {}

  /** The first and the last calls that the user's command makes of each seam, in their order. */
  record(seams: readonly Seam[], timeoutMs: number): Promise<CallRecord[]> {
    return this.run.withSandbox(withRecordedCalls(seams), async (sandbox) => {
      const records = await this.journalOf<CallRecord>(this.run.command, sandbox, timeoutMs);
      const root = path.posix.relative(this.run.snapshot.project.cwd, ".") || ".";
      return records.map((record) => ({ ...record, inputs: record.inputs.replaceAll(sandbox.root, root) }));
    });
  }

  /** Makes all calls in one test, so that the runner loads the code as it would for any other. Empty if it cannot. */
  attempt(
    seam: Seam,
    style: TestStyle,
    calls: readonly string[],
    imports: readonly string[],
    changes: Changes,
  ): Promise<Ending[]> {
    const python = isPython(seam.source);
    const list = calls.map((call) => (python ? `lambda: ${call}` : `() => ${call}`)).join(",\n");
    const call = `${python ? "dbgCalls" : "process.dbgCalls"}.attempt([${list}])`;
    const text = style.write({ name: "calls", call, isAsync: !python, imports, isUnruly: true });
    return this.run.withSandbox(new Map([...changes, [style.file, Buffer.from(text)]]), async (sandbox) =>
      (await this.journalOf<Tried>(style.command, sandbox, RUN_MS)).map(({ error, ...tried }) => {
        const frames = parseStack(error?.stack ?? "").flatMap(({ location, line }) => {
          const file = sandbox.projectPath(location);
          return file === null ? [] : { file, line };
        });
        return { ...tried, symptom: error && { type: error.type, message: error.message, frames } };
      }),
    );
  }

  /** Runs a test as its reader would: in a fresh copy, with nothing of the bench in it. */
  runTest({ file, command }: TestStyle, text: string, changes: Changes): Promise<Observation> {
    return this.run.withFreshSandbox(new Map([...changes, [file, Buffer.from(text)]]), (sandbox) =>
      observe(sandbox, { command }, this.limits(RUN_MS), this.run),
    );
  }

  private limits(timeoutMs: number): SandboxRunOptions {
    const confine = { allowed: joinEffects([]), testFiles: [], from: "command" as const };
    return { ...this.run.limits(timeoutMs), ...(this.inputs === "madeUp" && { network: "isolated", confine }) };
  }

  private async journalOf<Entry>(command: Command, sandbox: Sandbox, timeoutMs: number): Promise<Entry[]> {
    const folder = fs.mkdtempSync(path.join(sandbox.scratch, "calls-"));
    const [journal, python] = [path.join(folder, "journal"), path.join(folder, "_dbg_seam_calls.py")];
    fs.writeFileSync(journal, "");
    fs.writeFileSync(python, pythonPreload);
    const env = {
      DBG_CALLS: journal,
      DBG_CALL_MS: String(CALL_MS[this.inputs]),
      DBG_CALLS_GUARDED: this.inputs === "madeUp" ? "1" : undefined,
    };
    const preloads = [createRequire(import.meta.url).resolve("#seam-calls"), python];
    try {
      await sandbox.run(command, { ...this.limits(timeoutMs), env, preloads });
    } catch (error) {
      if (!isDbgError(error) || error.code !== "command_not_found") throw error;
    }
    return fs
      .readFileSync(journal, "utf8")
      .split("\n")
      .flatMap(parsed<Entry>);
  }
}

function parsed<Entry>(line: string): Entry[] {
  try {
    return [JSON.parse(line) as Entry];
  } catch {
    // A run that is ended may leave half a line.
    return [];
  }
}
