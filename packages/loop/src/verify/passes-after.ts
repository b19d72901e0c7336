import type { Observation } from "../observe.js";
import { commandText } from "../report/wording.js";
import type { Bench, State } from "./bench.js";
import type { VerifyCheck } from "./types.js";

const MORE_RUNS = 2;

/** The command passes with the change, and again unwatched, so that neither luck nor the watching is why. */
export async function passesAfter(after: Observation, state: State, bench: Bench): Promise<VerifyCheck> {
  const name = "passes_after";
  const command = `\`${commandText(bench.run.command)}\``;
  if (!after.passed) {
    const test = after.failingTests[0];
    const why = `${test ? `"${test.name}": ` : ""}${after.symptom.message.split("\n")[0] ?? ""}`;
    if (after.limit === "time") bench.run.notes.add("If the command is only slow, raise --budget.");
    if (after.connections.length > 0) bench.run.notes.add("If the command needs the network, add --allow-network.");
    return { name, passed: false, detail: `${command} fails with the change: ${why}` };
  }
  let runs = 1;
  for (; runs <= MORE_RUNS && (runs === 1 || bench.hasTime); runs++) {
    if (!(await bench.passes(state)))
      return { name, passed: false, detail: `${command} passed with the change, then failed in run ${runs + 1}` };
  }
  return { name, passed: true, detail: `${command} passes with the change, on ${runs} fresh copies` };
}
