import { expect, onTestFinished, test } from "vitest";
import { findProject, measureRun, takeSnapshot } from "../src/index.js";
import { folderWith } from "./fixtures.js";

test("without GNU time, polling sees the memory of a run in a sandbox", async () => {
  const snapshot = await takeSnapshot(
    findProject(folderWith({ "a.js": "const kept = Buffer.alloc(2 ** 27, 1); setTimeout(() => kept, 1000);" })),
  );
  onTestFinished(() => snapshot.dispose());
  const sandbox = await snapshot.createSandbox();

  const { timed, polled } = await measureRun(sandbox.scratch, ({ onStart }) =>
    sandbox.run(["node", "a.js"], { timeoutMs: 60_000, network: "loopback", onStart }),
  );

  expect(timed).toBeNull();
  expect(polled.peakBytes).toBeGreaterThan(2 ** 27);
});
