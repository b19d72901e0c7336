import { DbgError } from "@dbg/core";
import { findProject, type Project } from "@dbg/runner";
import { holdsCredentials } from "./checkout.js";
import type { Inputs } from "./inputs.js";
import { variable } from "./workflow.js";

/** The project, unless its command could reach a secret there. */
export async function safeProject(inputs: Inputs): Promise<Project> {
  if (variable("GITHUB_EVENT_NAME") === "pull_request_target") {
    throw new DbgError("unsafe_event", "dbg does not run on pull_request_target, which gives a fork's code secrets.", {
      hint: "Use `on: pull_request`. A fork then gets the answer in the job summary.",
    });
  }
  const project = findProject(inputs.directory);
  if ((await holdsCredentials(project.root)) || (await holdsCredentials("."))) {
    throw new DbgError("persisted_credentials", "The checkout holds credentials, which the command could read.", {
      hint: "Give actions/checkout `persist-credentials: false`.",
    });
  }
  return project;
}
