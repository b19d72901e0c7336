import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bisect, flaky } from "../src/index.js";
import { expectJudged, expectLocated, GO, GRADLE, MAVEN, RUST, started } from "./toolchains.js";

test.each(Object.entries({ GO, RUST, MAVEN, GRADLE }))(
  "%s: locate and verify",
  async (_name, sample) => {
    const project = started(sample);
    const [program, ...words] = sample.command;
    const env = { ...process.env, GRADLE_OPTS: "-Dorg.gradle.daemon=false" };
    expect(spawnSync(program!, words, { cwd: project.root, env }).status).toBeGreaterThan(0);
    await expectLocated(sample, project);
    await expectJudged(sample, project);
  },
  900_000,
);

test.each(Object.entries({ GO, RUST }))(
  "%s: bisect and flaky",
  async (_name, sample) => {
    const { edit, git, options } = started(sample);
    edit(sample.source, "> 5000", ">= 5000");
    git("commit", "-qam", "Free from the limit on");
    git("revert", "--no-edit", "HEAD");
    const bad = git("rev-parse", "HEAD").trim();
    git("commit", "-q", "--allow-empty", "-m", "Later");
    expect((await bisect({ ...options, good: "HEAD~2" })).commit).toBe(bad);
    const { tests } = await flaky({ ...options, runs: 3 });
    expect(tests.filter(({ rate }) => rate > 0)).toMatchObject([{ name: expect.stringMatching(/limit$/), rate: 1 }]);
  },
  300_000,
);
