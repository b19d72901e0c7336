import { expect, onTestFinished, test } from "vitest";
import { changesOfPatch, findProject, takeSnapshot } from "../src/index.js";
import { commit, folderWith, git, write } from "./fixtures.js";

test.each(["a\nnew\nb\nc\n", "a\nB\nc\n", "a\nc\n"])(
  "a patch without context lands at its own line: %j",
  async (text) => {
    const folder = commit(folderWith({ file: "a\nb\nc\n" }));
    const snapshot = await takeSnapshot(findProject(folder));
    onTestFinished(() => snapshot.dispose());
    const patch = git(write(folder, { file: text }), "diff", "-U0");

    const [change] = await changesOfPatch(snapshot, Buffer.from(patch));

    expect(String(change?.after)).toBe(text);
  },
);
