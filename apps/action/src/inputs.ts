import path from "node:path";
import { DbgError } from "@dbg/core";
import { variable } from "./workflow.js";

export interface Inputs {
  mode: "fix" | "verify";
  command: string;
  /** Empty leaves it to the event. */
  since: string;
  allowTestChanges: boolean;
  /** Text, which the CLI checks. Empty leaves the setting to the project. */
  maxIterations: string;
  confidenceThreshold: string;
  budget: string;
  autoMerge: boolean;
  /** Relative to the workspace. */
  directory: string;
  failOn: "failure" | "unfixed" | "rejected" | "never";
  key: string;
  /** Empty in the step that runs the command. */
  token: string;
  /** Where one step leaves files for the next. */
  folder: string;
}

export function readInputs(): Inputs {
  const command = input("command");
  // The runner does not enforce `required`.
  if (command === "")
    throw new DbgError("usage", "The input `command` is empty.", { hint: "Set it, as to `npm test`." });
  const mode = choice("mode", ["fix", "verify"]);
  return {
    mode,
    command,
    since: input("since"),
    allowTestChanges: choice("allow_test_changes", ["false", "true"]) === "true",
    maxIterations: input("max_iterations"),
    confidenceThreshold: input("confidence_threshold"),
    budget: input("budget") || "15m",
    autoMerge: choice("auto_merge", ["false", "true"]) === "true",
    directory: path.relative(".", input("working_directory") || ".") || ".",
    failOn: choice("fail_on", ["failure", mode === "fix" ? "unfixed" : "rejected", "never"]),
    key: input("key"),
    token: input("token"),
    folder: input("folder"),
  };
}

const input = (name: string): string => variable(`INPUT_${name.toUpperCase()}`).trim();

/** The first choice is the default. */
function choice<const T extends string>(name: string, choices: readonly [T, ...T[]]): T {
  const given = input(name).toLowerCase() || choices[0];
  const chosen = choices.find((one) => one === given);
  if (chosen) return chosen;
  throw new DbgError("usage", `The input \`${name}\` cannot be "${input(name)}".`, {
    hint: `Use one of: ${choices.join(", ")}.`,
  });
}
