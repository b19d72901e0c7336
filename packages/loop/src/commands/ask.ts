import path from "node:path";
import { DbgError, isDbgError } from "@dbg/core";
import { changesOfPatch, realPath, relativeName, type Snapshot } from "@dbg/runner";
import type { LocateOptions } from "../options.js";
import { answer, type Answer, type Question } from "../questions/answer.js";
import { tryPatch, type Trial } from "../questions/try-patch.js";
import { withJob, type Job } from "../session/job.js";
import { afterOf } from "../session/patch.js";
import { failureToAsk } from "./triage.js";

/** Answers a question from a recorded run of one test. On a `session`, the next one about that test costs no run. */
export function ask({ question, ...options }: LocateOptions & { question: Question }): Promise<Answer> {
  const work = async (job: Job): Promise<Answer> => {
    const file = question.kind === "why" && question.file !== undefined && inProject(question.file, job.snapshot);
    return answer({ ...question, ...(file && { file }) }, await failureToAsk(job, question.test), job);
  };
  return withJob(options, work, { resumes: true });
}

/** Runs the failing tests, and the passing ones nearby, with a unified diff that is not applied yet. */
export function tryDiff({ patch, ...options }: LocateOptions & { patch: string | Buffer }): Promise<Trial> {
  const work = async (job: Job): Promise<Trial> => {
    const changes = await changesOfPatch(job.snapshot, Buffer.from(patch), options.signal).catch((cause: unknown) => {
      if (!isDbgError(cause) || cause.code !== "patch_does_not_apply") throw cause;
      const hint =
        "Make it against the files as they are now. If it is applied already, run `dbg verify --since HEAD`.";
      throw new DbgError(cause.code, cause.message, { hint, cause });
    });
    if (changes.length === 0)
      throw new DbgError("no_change", "The patch changes no file's contents.", { hint: "Make one with `git diff`." });
    return tryPatch(afterOf(changes), await failureToAsk(job), job);
  };
  return withJob(options, work, { resumes: true });
}

/** A file may be named from where the command was typed, or from the project's root. */
function inProject(file: string, { project: { root, cwd }, files }: Snapshot): string {
  const names = [cwd, "."].map((folder) => relativeName(root, realPath(path.resolve(root, folder, file))));
  return names.find((name) => files.includes(name)) ?? file;
}
