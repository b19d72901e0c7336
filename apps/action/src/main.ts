import { DbgError } from "@dbg/core";
import { fixStep } from "./fix-step.js";
import { readInputs } from "./inputs.js";
import { reportStep } from "./report-step.js";
import { annotate } from "./workflow.js";

try {
  const step = process.argv[2] === "fix" ? fixStep : reportStep;
  process.exitCode = await step(readInputs());
} catch (error) {
  const text = error instanceof DbgError ? `${error.message}\n${error.hint ?? ""}` : String((error as Error).stack);
  annotate("error", text.trim());
  process.exitCode = 2;
}
