import * as loop from "@dbg/loop";
import type { Answer, Context } from "../commands/command.js";
import { readPatch } from "../input.js";
import { verifyReport } from "../report/verify.js";
import { withProgress } from "../with-progress.js";
import { answer, misuse } from "./shared.js";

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
