import path from "node:path/posix";
import { parseEnv } from "node:util";
import type { Symptom } from "@dbg/proposal";
import { cached } from "@dbg/repair";
import { UNCHANGED } from "../../session/types.js";
import { codeFiles, healingSteps, textOf, type FaultFinder, type FaultContext } from "./fault.js";

const EXAMPLES = [".env.example", ".env.sample", ".env.template"];

/** How a value that is not there shows in a message. */
const SHOWS_ABSENCE = /undefined|None|null|NaN|Invalid URL|not set|missing|required/i;

/** An unset variable of `.env.example` is the cause if the error names it, or goes once it has its example's value. */
export const unsetVariable: FaultFinder = async (context) => {
  const examples = variablesIn(EXAMPLES, context);
  const set = variablesIn([".env", ".env.local"], context);
  const unset = Object.keys(examples).filter((name) => /^\w+$/.test(name) && !process.env[name] && !set[name]);
  if (unset.length === 0) return null;

  const words = new Set(context.text.split(/\W+/));
  const named = context.symptom.type === "AssertionError" ? [] : unset.filter((name) => words.has(name));
  const needed = named.length > 0 ? named : neededOf(unset, context);
  if (needed.length === 0) return null;
  if (named.length === 0) {
    const env = Object.fromEntries(needed.map((name) => [name, examples[name] || "1"]));
    if (!(await goesWith(env, context))) return null;
  }
  const steps = await healingSteps(context, "variables");
  const claim = `${needed.join(", ")} ${needed.length === 1 ? "is" : "are"} in the project's example settings, and not set`;
  return steps.length > 0 ? { claim, steps, wasTried: named.length === 0 } : null;
};

function variablesIn(names: readonly string[], context: FaultContext): Record<string, string | undefined> {
  const files = [".", context.job.snapshot.project.cwd].flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  return Object.fromEntries(
    files.flatMap((file) => Object.entries(parseEnv(textOf(context, file).replace(/^\uFEFF/, "")))),
  );
}

/** Those that the code reads with no default. Where it has one, setting the variable would only hide a wrong default. */
function neededOf(unset: readonly string[], context: FaultContext): string[] {
  const files = SHOWS_ABSENCE.test(context.text) ? codeFiles(context) : context.symptom.frames.map(({ file }) => file);
  const lines = files.flatMap((file) => textOf(context, file).split("\n")).filter((line) => /env/i.test(line));
  return unset.filter((name) => {
    const read = new RegExp(`\\b${name}\\b`);
    const hasDefault = new RegExp(`\\b${name}(["'],|\\W{0,3}\\s*(\\|\\||\\?\\?|or\\b)|\\s*=[^=])`);
    return lines.some((line) => read.test(line) && !hasDefault.test(line));
  });
}

async function goesWith(
  env: Record<string, string>,
  { symptom, failure, job, trials }: FaultContext,
): Promise<boolean> {
  const policy = { ...failure.policy, network: "isolated" as const, env };
  const seen = await cached(trials, JSON.stringify(env), () => job.session.run(UNCHANGED, failure.scope, policy));
  if (seen.passed || seen.limit) return seen.passed;
  // It may now get further, and fail for want of the real value.
  const isStill = ({ type, frames: [frame] }: Symptom): boolean =>
    type === symptom.type && frame?.file === symptom.frames[0]?.file && frame?.line === symptom.frames[0]?.line;
  const symptoms = [seen, ...seen.failingTests].map((one) => one.symptom);
  return SHOWS_ABSENCE.test(symptom.message) && !symptoms.some(isStill);
}
