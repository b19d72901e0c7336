import { fix as findFix, fixToApply, locate as findSuspects, promptFor, type FixOptions } from "@dbg/loop";
import type { Answer, Context } from "../commands/command.js";
import { save, withNote } from "../save.js";
import { UsageError } from "../parse.js";
import { fixAnswer } from "../report/fix.js";
import { inFormat } from "../report/formats.js";
import { locateJson, rootJson } from "../report/json.js";
import { locateReport } from "../report/proposal.js";
import { recall } from "../store.js";
import { printableLines } from "../terminal/controls.js";
import { withProgress } from "../with-progress.js";
import { answer } from "./shared.js";

const NO_PROMPT = "There is no prompt to show: a model or agent is asked only about a command that fails in the code.";

export async function fix(context: Context): Promise<Answer> {
  const { flags, settings } = context;
  if (flags.search === false && !flags.showPrompt && settings.model === undefined && settings.agent === undefined)
    throw new UsageError("--no-search needs a model or an agent.", "Add --model or --agent, or leave it out.");
  const own = await fixOptionsOf(context);
  if (!flags.showPrompt) {
    const found = await withProgress(context, async (shared) =>
      flags.apply ? fixToApply({ ...shared, ...own }) : { proposal: await findFix({ ...shared, ...own }) },
    );
    return fixAnswer(await save(found, context), context);
  }
  const found = await withProgress(context, (shared) => promptFor({ ...shared, ...own }));
  if (typeof found !== "string")
    return fixAnswer(await save({ proposal: withNote(found, "no_prompt", NO_PROMPT) }, context), context);
  return answer({ prompt: found }, () => printableLines(found));
}

export async function locate(context: Context): Promise<Answer> {
  const { view, flags } = context;
  const carried = Object.entries({
    "--max-duration": flags.maxDuration,
    "--max-memory": flags.maxMemory,
    "--from-error": flags.fromError,
    "--hint": flags.hint,
  }).flatMap(([flag, value]) => (typeof value === "string" ? [flag, value] : []));
  const found = await withProgress(context, findSuspects);
  return answer(
    { ...locateJson(found), ...rootJson(context.project) },
    () => inFormat(found, context) ?? locateReport(found, view, carried),
    found.outcome === "not_failing" || found.suspects.length > 0,
  );
}

export async function fixOptionsOf({ project, settings, flags }: Context): Promise<Partial<FixOptions>> {
  const { maxIterations, thorough, confidenceThreshold, model, baseUrl, modelSteps, agent, contextTokens } = settings;
  const { history, lessons } = await recall(project);
  return {
    ...{ maxIterations, thorough, confidenceThreshold, model, baseUrl, modelSteps, contextTokens },
    agent: agent === undefined ? undefined : [agent],
    search: flags.search !== false,
    history,
    lessons: flags.lessons === false ? undefined : lessons,
  };
}
