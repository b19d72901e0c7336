import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { dbg } from "./support/cli.js";

test.each([
  ["dbg pro", "proposals profile"],
  ["dbg -C fix proposals r", "reject rollback"],
  ["dbg fix --max-i", "--max-iterations"],
  ["dbg debug --mo", "--module"],
  ["dbg proposals accept 7f3a --al", "--alternative"],
  ["dbg verify --patch ", ""],
  ["dbg fix -- npm --", ""],
])("bash completes `%s`", async (line, offered) => {
  const { stdout } = await dbg(["completion", "bash"]);
  const script = `${stdout}\nCOMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _dbg_complete; echo "\${COMPREPLY[*]}"`;
  expect(execFileSync("bash", ["-c", script, "bash", ...line.split(" ")], { encoding: "utf8" }).trim()).toBe(offered);
});

test("a shell without completion is refused", async () => {
  expect(await dbg(["completion", "constructor"])).toMatchObject({ status: 2, stdout: "" });
});
