import { DbgError } from "@dbg/core";
import { fixStep, reportStep } from "./fix-steps.js";
import { readInputs } from "./inputs.js";
import { verdictStep, verifyStep } from "./verify/steps.js";
import { annotate } from "./workflow.js";

const STEPS = { fix: { run: fixStep, report: reportStep }, verify: { run: verifyStep, report: verdictStep } };

try {
  const inputs = readInputs();
  const step = STEPS[inputs.mode][process.argv[2] === "run" ? "run" : "report"];
  process.exitCode = await step(inputs);
} catch (error) {
  const text = error instanceof DbgError ? `${error.message}\n${error.hint ?? ""}` : String((error as Error).stack);
  annotate("error", text.trim());
  process.exitCode = 2;
}
