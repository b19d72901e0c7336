import { execFile } from "node:child_process";
import { expect, test } from "vitest";
import { refusal, scripted } from "../../../packages/loop/test/model-server.js";
import { BUILT_CLI } from "./support/agents.js";
import { newProject } from "./support/cli.js";

// The bundle loads a CommonJS package otherwise than Node does, so only the built CLI can show this.
test("the built CLI reaches a model's server", async () => {
  const { root } = newProject({
    "runs.js": "exports.encode = (text) => text;\n",
    "check.js": 'require("node:assert").equal(require("./runs.js").encode("aaabcc"), "3a1b2c");\n',
  });
  const { requests, options } = await scripted(refusal("no such model", 404));
  const flags = ["--max-iterations", "1", "--model", options.model, "--base-url", options.baseUrl];

  await new Promise((ended) =>
    execFile("node", [BUILT_CLI, "fix", ...flags, "--", "node", "check.js"], { cwd: root }, ended),
  );

  expect(requests.map(({ url }) => url)).toContain("/v1/chat/completions");
});
