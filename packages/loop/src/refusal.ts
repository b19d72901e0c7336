import { existsSync } from "node:fs";
import path from "node:path";
import type { Breaker } from "@dbg/proposal";
import { serversOf, type Reproduction } from "./detect.js";
import type { Observation } from "./observe.js";
import type { Run } from "./run.js";

/** Why the failure must not be searched at all, if it must not. The reason goes into the run's notes. */
export function refusal(reproduction: Reproduction, run: Run): Breaker | null {
  if (run.obstacle === "network") {
    const hosts = serversOf(reproduction.first).slice(0, 3).join(", ") || "a server that it does not start";
    run.notes.add(
      `The command connects to ${hosts}. Changed code could do harm there, so no patch was tried. To allow it, pass --allow-network.`,
    );
    return "user_intervention_required";
  }
  if (run.obstacle) {
    const why =
      run.obstacle === "writes"
        ? "the command needs to write outside its sandbox"
        : "dbg's guard does not load in the process that runs the code";
    run.notes.add(`Changed code cannot be confined, as ${why}. So dbg ran no edit of its own.`);
    if (!run.options.model && !run.options.agent) return "user_intervention_required";
  }
  const lacking = whatTheSandboxLacks(reproduction.first, run);
  if (lacking) {
    run.notes.add(
      `The failure mentions ${lacking}, which a sandbox does not have. It may not be the one that you see, so no patch was tried.`,
    );
    return "user_intervention_required";
  }
  if (reproduction.kind === "flaky" && (reproduction.wasTakenForSteady || reproduction.sample?.failures === 0)) {
    const why = reproduction.wasTakenForSteady
      ? "The command turned out to be flaky only after patches had been judged"
      : "The failure is too rare to tell a fix from luck";
    run.notes.add(`${why}, so no patch is proposed.`);
    return "user_intervention_required";
  }
  return null;
}

/** A failure that the copy itself causes is not the user's, and a patch that made it go would be wrong. */
function whatTheSandboxLacks({ failingTests, symptom, output }: Observation, run: Run): string | undefined {
  const told =
    failingTests.length > 0
      ? failingTests.map((test) => test.symptom.message).join("\n")
      : `${symptom.message}\n${output}`;
  if (/not a git repository/i.test(told) && existsSync(path.join(run.snapshot.project.root, ".git")))
    return "the git repository";
  const isMissing = /ENOENT|no such file|cannot find|not found/i.test(told);
  return isMissing ? run.snapshot.leftOut.find((file) => told.includes(file.replace(/\/$/, ""))) : undefined;
}
