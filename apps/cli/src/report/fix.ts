import type { Proposal } from "@dbg/proposal";
import { EXIT, type Answer, type Context } from "../commands/command.js";
import { problemBlock } from "../errors.js";
import type { Saved } from "../handlers/fix.js";
import { shellLine } from "../terminal/controls.js";
import { testStep, modelAttempts } from "./details.js";
import { bareDiff } from "./code.js";
import { fixJson, inFormat, rootJson } from "./formats.js";
import { findings } from "./proposal.js";
import { page, proposalsLine, step, type Block } from "./view.js";
import { placeOf } from "./words.js";

/** The answer of `dbg fix`, in each format. */
export function fixAnswer(saved: Saved, context: Context): Answer {
  const { proposal, stored, applied, problem } = saved;
  const { view, stderr } = context;
  const succeeded = proposal.outcome === "fixed" || proposal.outcome === "not_failing";
  const trouble = problem ? problemBlock(problem, view) : [];
  return {
    status: problem?.status ?? (succeeded ? EXIT.success : EXIT.negative),
    json: {
      ...fixJson(proposal, { id: stored ? proposal.id : null, applied }),
      ...rootJson(context.project),
      error: problem?.error,
    },
    text() {
      const formatted = inFormat(applied ? { ...proposal, status: "accepted" } : proposal, context);
      if (formatted !== undefined) {
        stderr.write(page([trouble]));
        return formatted;
      }
      const next = [...(stored ? testStep(proposal, context) : []), ...nextSteps(saved, context)];
      const report = page([...findings(proposal, view, "named"), trouble, next]);
      return proposal.remedy && !stored ? `${report}\n${bareDiff(proposal.remedy.patch, view)}` : report;
    },
  };
}

function nextSteps({ proposal, stored, applied, problem }: Saved, context: Context): Block {
  const { view, flags } = context;
  const { remedy, alternatives, outcome, id } = proposal;
  if (outcome === "not_failing") return [];
  if (!remedy) return withoutPatch(proposal, stored, context);
  if (!stored) return ["Your files are unchanged. `git apply` takes this in the project's root:"];

  const compare =
    alternatives.length > 0 ? [step("To compare the patches:", proposalsLine(view, "show", id), view)] : [];
  if (applied) return [...compare, step("Applied. To undo:", proposalsLine(view, "rollback", id), view)];
  if (problem) return [step("Not applied. To get the patch:", proposalsLine(view, "show", id, "--patch"), view)];
  const declined = flags.apply ? ["--apply applies only a patch that is called fixed."] : [];
  const purpose = outcome === "fixed" ? "To apply:" : "To apply it anyway:";
  const accept = step(`Your files are unchanged. ${purpose}`, proposalsLine(view, "accept", id), view);
  return [...compare, ...declined, accept];
}

function withoutPatch(proposal: Proposal, stored: boolean, context: Context): Block {
  const { stoppedBy, id, suspects, tried } = proposal;
  const { view, settings } = context;
  const advise = (purpose: string, line: string): Block => [step(`Your files are unchanged. ${purpose}`, line, view)];
  if (stoppedBy === "resource_limits_exceeded") {
    const seconds = Math.ceil((3 * (settings.budget ?? (settings.model || settings.agent ? 600_000 : 120_000))) / 1000);
    const budget = seconds % 60 === 0 ? `${seconds / 60}m` : `${seconds}s`;
    return advise("To allow more time:", againWith("--budget", budget, context));
  }
  if (stoppedBy === "max_iterations_reached") {
    const iterations = String(3 * (settings.maxIterations ?? 10));
    return advise("To search further:", againWith("--max-iterations", iterations, context));
  }
  const written = modelAttempts(proposal);
  if (written.length > 0 && written.every(({ outcome }) => outcome === "no_patch"))
    return ["Your files are unchanged. The model or agent gave no patch at all: its attempts, above, say why."];
  const [top] = suspects;
  if (top && tried.length + written.length > 0)
    return [
      `Your files are unchanged. Nothing that was tried mends it: start at ${placeOf(top)}.`,
      `To go further, add ${written.length > 0 ? "" : `--model, --agent${settings.thorough ? "" : ", --thorough"} or `}--hint with what you know of the bug.`,
    ];
  return stored ? advise("To read this again:", proposalsLine(view, "show", id)) : ["Your files are unchanged."];
}

/** The command as it was typed, with one flag set anew. */
function againWith(flag: string, value: string, { typed, userCommand, view }: Context): string {
  const others = typed.filter((word, at) => word !== flag && typed[at - 1] !== flag && !word.startsWith(`${flag}=`));
  return shellLine([view.launcher, ...others, flag, value, "--", ...userCommand]);
}
