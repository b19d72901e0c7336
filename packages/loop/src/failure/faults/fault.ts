import type { Action } from "@dbg/healer";
import type { PlanStep, Symptom } from "@dbg/proposal";
import { codeAround, runtimeOf } from "../../session/code.js";
import type { Job } from "../../session/job.js";
import type { Observation } from "../../session/observe.js";
import type { Failure } from "../failure.js";

/** One way in which the command fails. */
export interface FaultContext {
  readonly symptom: Symptom;
  /** Its type and message, or the output where no error was caught. */
  readonly text: string;
  readonly failure: Failure;
  readonly job: Job;
  /** Further runs, by what they changed. All scenes of a failure share it. */
  readonly trials: Map<string, Promise<Observation>>;
  /** The healer's plan for `text`, or another. It starts processes, so ask only once the error points at a fault. */
  actions(text?: string): Promise<Action[]>;
}

export interface Fault {
  claim: string;
  steps: PlanStep[];
  blocksLoading?: boolean;
  /** Whether a run with it mended showed the error gone. */
  wasTried?: boolean;
}

export type FaultFinder = (context: FaultContext) => Promise<Fault | null> | Fault | null;

/** What the healer would do, or advises, under one of some names. */
export async function healingSteps(context: FaultContext, ...strategies: string[]): Promise<Action[]> {
  return (await context.actions()).filter(
    ({ strategy, status }) => strategies.includes(strategy) && status !== "refused",
  );
}

export const textOf = ({ job }: FaultContext, file: string): string => job.snapshot.read(file)?.toString() ?? "";

export const codeFiles = ({ job }: FaultContext): string[] => job.snapshot.files.filter(runtimeOf);

/** The line that the error came from, with its neighbours. */
export function failingCode({ symptom, job }: FaultContext): string {
  const lines = symptom.frames.slice(0, 1).flatMap((frame) => codeAround(frame, job.snapshot));
  return lines.map(({ text }) => text).join("\n");
}

/** Whether the system said so, and neither an assertion nor a test's stand-in for the system. */
export const isGenuine = (context: FaultContext, sign: RegExp): boolean =>
  sign.test(context.text) && context.symptom.type !== "AssertionError" && !sign.test(failingCode(context));
