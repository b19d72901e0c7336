import path from "node:path";
import type { Action } from "@dbg/healer";
import type { PlanStep, Symptom } from "@dbg/proposal";
import { pick, uniqBy } from "es-toolkit";
import type { Job } from "../session/job.js";
import type { Failure } from "./failure.js";
import { missingDependency, nativeModule } from "./faults/dependencies.js";
import type { Fault, FaultFinder, FaultContext } from "./faults/fault.js";
import { fullDisk, portInUse, serviceDown } from "./faults/machine.js";
import { unsetVariable } from "./faults/variable.js";
import { wrongVersion } from "./faults/version.js";

/** The last may run the command again. */
const FINDERS: readonly FaultFinder[] = [
  missingDependency,
  nativeModule,
  fullDisk,
  portInUse,
  wrongVersion,
  serviceDown,
  unsetVariable,
];

const MOST_KINDS = 20;

export interface EnvironmentFault {
  claim: string;
  /** What bears on the failure first, then what else the healer found. */
  plan: PlanStep[];
  wasTried: boolean;
}

/**
 * Why the failure is the environment's, if it is. The error itself must point at the fault: what a diagnosis merely
 * finds beside it does not count.
 */
export async function environmentFault(failure: Failure, job: Job): Promise<EnvironmentFault | null> {
  const { baseline: first } = failure;
  if (first.limit !== null) return null;
  const all = first.failingTests.length > 0 ? first.failingTests.map(({ symptom }) => symptom) : [first.symptom];
  const symptoms = [...new Map(all.map((symptom) => [`${symptom.type} ${symptom.message}`, symptom])).values()];

  const trials: FaultContext["trials"] = new Map();
  const found: { fault: Fault; context: FaultContext }[] = [];
  let isAllExplained = true;
  for (const symptom of symptoms.slice(0, MOST_KINDS)) {
    const context = contextFor(symptom, failure, job, trials);
    const fault = await faultIn(context);
    if (fault) found.push({ fault, context });
    else isAllExplained = false;
  }
  // Beside failures of the code's own, only a fault that keeps code from loading holds search back.
  const decisive = found.find(({ fault }) => fault.blocksLoading) ?? (isAllExplained ? found[0] : undefined);
  if (!decisive) return null;

  const others = (await decisive.context.actions()).filter(({ status }) => status === "advised");
  const steps = [decisive, ...found].flatMap(({ fault }) => fault.steps).concat(others);
  const plan = uniqBy(steps, (step) => step.command ?? step.description).map((step) =>
    pick(step, ["description", "command"]),
  );
  return { claim: decisive.fault.claim, plan, wasTried: decisive.fault.wasTried ?? false };
}

async function faultIn(context: FaultContext): Promise<Fault | null> {
  for (const find of FINDERS) {
    const fault = await find(context);
    if (fault) return fault;
  }
  return null;
}

function contextFor(symptom: Symptom, failure: Failure, job: Job, trials: FaultContext["trials"]): FaultContext {
  const { output } = failure.baseline;
  const { root, cwd } = job.snapshot.project;
  // Where no error was caught, only the output tells what happened.
  const isUntold = /^(ExitStatus|ProcessExit)$/.test(symptom.type);
  const text = `${symptom.type}: ${symptom.message}${isUntold ? `\n${output}` : ""}`;
  let planned: Promise<Action[]> | undefined;
  const plan = async (told: string): Promise<Action[]> => {
    const { AutoHealer } = await import("@dbg/healer");
    return (await new AutoHealer({ cwd: path.join(root, cwd), signal: job.options.signal }).plan(told)).actions;
  };
  const actions: FaultContext["actions"] = (other) => (other ? plan(other) : (planned ??= plan(text)));
  return { symptom, text, failure, job, trials, actions };
}
