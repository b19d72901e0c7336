import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BUILT_CLI, commit } from "./support/agents.js";
import { newProject } from "./support/cli.js";

const CHECK = "grep -q good state.txt";
const BLOCKED = { decision: "block" };
const BUSY = { background_tasks: [{ id: "1", type: "subagent", status: "running" }] };
const NOTIFICATION = { prompt: "<task-notification>\n<status>completed</status>" };

const git = (cwd: string, ...words: string[]): string =>
  execFileSync("git", words, { cwd, encoding: "utf8", stdio: "pipe" });

/** A project in the folder `app` of its repository, whose command passes. */
function session(words = ["--", CHECK]) {
  const repository = newProject({ "app/package.json": "{}", "app/state.txt": "good\n", "app/src/notes.txt": "" });
  commit(repository, "Start");
  const app = path.join(repository.root, "app");
  const send = (name: string) => (more?: object) => {
    const input = JSON.stringify({ hook_event_name: name, session_id: "s", cwd: app, prompt: "go on", ...more });
    return JSON.parse(execFileSync(BUILT_CLI, ["hook", "-C", app, ...words], { input, stdio: "pipe" }).toString());
  };
  return { ...repository, repository, app, prompt: send("UserPromptSubmit"), stop: send("Stop") };
}

test("work stays to be judged through background tasks and prompts", () => {
  const { prompt, stop, write } = session();
  prompt();
  write("app/state.txt", "bad\n");
  prompt();
  expect(stop(BUSY)).toEqual({ systemMessage: expect.stringContaining("background task") });
  prompt(NOTIFICATION);
  expect(stop({ background_tasks: [] })).toMatchObject(BLOCKED);
});

test("what a subagent changes after the agent has stopped is judged", () => {
  const { prompt, stop, write } = session();
  prompt();
  expect(stop()).toEqual({});
  write("app/state.txt", "bad\n");
  prompt(NOTIFICATION);
  expect(stop()).toMatchObject(BLOCKED);
});

test("the user's edits between turns are not the agent's, and stay as they are", () => {
  const { prompt, stop, write, root } = session();
  prompt();
  stop();
  write("app/state.txt", "good, by the user\n");
  write("app/mine.txt", "new\n");
  const state = (): string => git(root, "status", "--porcelain") + git(root, "for-each-ref");
  const before = state();
  expect([prompt(), stop(), prompt(), state()]).toEqual([{}, {}, {}, before]);

  write("app/state.txt", "bad\n");
  expect(stop()).toMatchObject(BLOCKED);
  const since = /--since (\w+)/.exec(stop({ stop_hook_active: true }).systemMessage)![1]!;
  expect(git(root, "show", `${since}:app/state.txt`, `${since}:app/mine.txt`)).toBe("good, by the user\nnew\n");
});

test("work that is committed in a worktree entered during the turn is judged there, with its settings", () => {
  const { prompt, stop, write, root, has, repository } = session();
  prompt();
  const tree = path.join(root, ".claude/worktrees/task");
  git(root, "worktree", "add", "-q", tree);
  write(".claude/worktrees/task/app/state.txt", "bad\n");
  write(".claude/worktrees/task/app/dbg.config.json", '{ "allowNetwork": true }');
  commit({ ...repository, root: tree }, "Break it");

  expect(stop({ cwd: tree })).toMatchObject({ ...BLOCKED, systemMessage: expect.stringContaining("allowNetwork") });
  expect(has(".claude/worktrees/task/app/.dbg/turns")).toBe(true);
});

test("a visit to a subfolder, another repository or someone's worktree leaves the judging at home", () => {
  const { prompt, stop, write, root, app } = session();
  const other = newProject({ "state.txt": "good\n" });
  const tree = path.join(newProject().root, "theirs");
  commit(other, "Start");
  git(root, "worktree", "add", "-q", tree);
  fs.writeFileSync(path.join(tree, "app/state.txt"), "bad\n");
  prompt({ cwd: other.root });
  expect([stop({ cwd: tree }), prompt({ cwd: path.join(app, "src") })]).toEqual([{}, {}]);

  write("app/state.txt", "bad\n");
  expect([stop({ cwd: other.root }), stop({ cwd: tree })]).toMatchObject([BLOCKED, BLOCKED]);
  expect([other.has(".dbg"), fs.existsSync(path.join(app, "src/.dbg"))]).toEqual([false, false]);
});

test("at its time limit it says so, and tries again only with the agent's next change", () => {
  const { prompt, stop, write, root } = session(["--time-limit", "1s", "--", "sleep 60"]);
  const late = { systemMessage: expect.stringContaining(`--since ${git(root, "rev-parse", "HEAD").slice(0, 12)}`) };
  prompt();
  write("app/state.txt", "bad\n");
  expect([stop(), prompt(), stop()]).toEqual([late, {}, {}]);
  write("app/state.txt", "worse\n");
  expect(stop()).toEqual(late);
});
