import {
  fix as findFix,
  fixToApply,
  locate as findSuspects,
  promptFor,
  type FixOptions,
  type FixToApply,
} from "@dbg/loop";
import { acceptProposal, saveOrRenew, type Proposal } from "@dbg/proposal";
import type { Answer, Context } from "../commands/command.js";
import { toProblem, type Problem } from "../errors.js";
import { UsageError } from "../parse.js";
import { fixAnswer } from "../report/fix.js";
import { inFormat, locateJson, rootJson } from "../report/formats.js";
import { locateReport } from "../report/proposal.js";
import { currentActor, recall, withStore } from "../store.js";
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

/** A run's proposal, and what became of it. */
export interface Saved {
  proposal: Proposal;
  stored: boolean;
  applied: boolean;
  /** Why `--apply` left a fixed patch unapplied. */
  problem?: Problem;
}

/** Stores a proposal, and applies one that is to be. It does not throw, because that would lose what the search found. */
async function save({ proposal, precondition }: FixToApply, { project, interrupts, view }: Context): Promise<Saved> {
  const saved: Saved = { proposal, stored: false, applied: false };
  if (proposal.outcome === "not_failing") return saved;
  const applies = precondition !== undefined;

  try {
    const actor = currentActor();
    await withStore(project, async (store) => {
      saved.proposal = await saveOrRenew(store, proposal, { actor });
      saved.stored = true;
      if (!applies) return;
      await interrupts.uninterrupted(() =>
        acceptProposal(store, saved.proposal.id, { root: project.root, actor, precondition }),
      );
      saved.applied = true;
    });
  } catch (error) {
    const problem = toProblem(error, view);
    if (applies && !saved.applied) saved.problem = problem;
    else if (!saved.stored) {
      const note = ["The proposal was not stored.", problem.error.message, problem.error.hint]
        .filter(Boolean)
        .join(" ");
      saved.proposal = withNote(proposal, "not_stored", note);
    }
  }
  return saved;
}

function withNote(proposal: Proposal, code: string, sentence: string): Proposal {
  return { ...proposal, notes: [...proposal.notes, sentence], noteData: [...(proposal.noteData ?? []), { code }] };
}
