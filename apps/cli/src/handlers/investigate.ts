import * as loop from "@dbg/loop";
import type { Answer, Context } from "../commands/command.js";
import { readPatch } from "../input.js";
import { questionOf } from "../questions.js";
import { answerReport, isEmpty, trialReport } from "../report/ask.js";
import { bisectReport } from "../report/bisect.js";
import { flakyReport } from "../report/flaky.js";
import { verifyReport } from "../report/verify.js";
import { count, word } from "../settings/values.js";
import { withProgress } from "../with-progress.js";
import { answer, flagOf, misuse } from "./shared.js";

export async function ask(kind: loop.Question["kind"], context: Context): Promise<Answer> {
  const question = questionOf(kind, context.operands, flagOf(context, "test", word));
  const found = await withProgress(context, (shared) => loop.ask({ ...shared, question }));
  return answer(found, () => answerReport(found, context.view), !isEmpty(found));
}

export async function tryPatch(context: Context): Promise<Answer> {
  const patch = await readPatch(context.operands[0] ?? "-", context);
  const found = await withProgress(context, (shared) => loop.tryDiff({ ...shared, patch }));
  return answer(found, () => trialReport(found, context.view), /^(mends|breaks_nothing)$/.test(found.outcome));
}

export async function flaky(context: Context): Promise<Answer> {
  const runs = flagOf(context, "runs", count);
  const found = await withProgress(context, (shared) => loop.flaky({ ...shared, runs }));
  return answer(found, () => flakyReport(found, context.userCommand, context.view), found.status === "steady");
}

export async function bisect(context: Context): Promise<Answer> {
  const good = flagOf(context, "good", word);
  const found = await withProgress(context, (shared) => loop.bisect({ ...shared, good }));
  return answer(found, () => bisectReport(found, context.userCommand, context.view), found.status === "found");
}

export async function verify(context: Context): Promise<Answer<loop.Verification>> {
  const change = await changeOf(context);
  const allowTestChanges = context.flags.allowTestChanges === true;
  const found = await withProgress(context, (shared) => loop.verify({ ...shared, change, allowTestChanges }));
  return answer(found, () => verifyReport(found, context.view), /^(accepted|inconclusive)$/.test(found.verdict));
}

async function changeOf(context: Context): Promise<loop.VerifyOptions["change"]> {
  const { patch, since } = context.flags;
  if (typeof since === "string" && patch === undefined) return { since };
  if (typeof patch === "string" && since === undefined) return { patch: await readPatch(patch, context) };
  throw misuse(context, "`verify` needs either --patch or --since.");
}
