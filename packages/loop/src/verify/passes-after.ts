import { commandLine } from "@dbg/runner";
import type { Observation } from "../observe.js";
import type { Bench, State } from "./bench.js";
import type { VerifyCheck } from "./types.js";

const MORE_RUNS = 2;

/** The command passes with the change, and again unwatched, so that neither luck nor the watching is why. */
export async function passesAfter(after: Observation, state: State, bench: Bench): Promise<VerifyCheck> {
  const name = "passes_after";
  const command = `\`${commandLine(bench.run.command)}\``;
  if (!after.passed) {
    if (after.limit === "time") bench.run.notes.add("If the command is only slow, raise --budget.");
    if (after.effects.connect.length > 0) bench.run.notes.add("If the command needs the network, add --allow-network.");
    return { name, passed: false, detail: `${command} fails with the change: ${reasonOf(after)}` };
  }
  let runs = 1;
  for (; runs <= MORE_RUNS && (runs === 1 || bench.hasTime); runs++) {
    if (await bench.passes(state)) continue;
    bench.run.notes.add("If a test that the change does not concern is flaky, leave it out of the command.");
    return { name, passed: false, detail: `${command} passed with the change, then failed in run ${runs + 1}` };
  }
  return { name, passed: true, detail: `${command} passes with the change, on ${runs} fresh copies` };
}

/** Why a run failed, in one line. */
export function reasonOf({ failingTests: [test], symptom }: Observation): string {
  return `${test ? `"${test.name}": ` : ""}${symptom.message.split("\n")[0]?.replace(/:$/, "") ?? ""}`;
}
