import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { seeded } from "../../../tooling/test/support/project.js";
import { watchMemory } from "../src/index.js";
import { MemorySeries } from "../src/memory/trend.js";

const MB = 2 ** 20;

function started(script: string): number {
  // An orderly exit frees the memory first, and a sample may catch that.
  const child = spawn("python3", ["-c", `import os, time\n${script}\nos._exit(0)`]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child.pid!;
}

test.each([
  ["growth", "held = []\nfor _ in range(60):\n    held.append(b'x' * 2**21)\n    time.sleep(0.03)"],
  ["spike", "time.sleep(0.8)\nheld = b'x' * 2**27\ndel held\ntime.sleep(1)"],
])("tells a real %s, which crosses the threshold", async (trend, script) => {
  const report = await watchMemory({
    pid: started(script),
    thresholdBytes: 80 * MB,
    durationMs: Infinity,
    intervalMs: 30,
  });
  expect(report).toMatchObject({ trend, exceeded: true, endedBy: "exit" });
});

test("a watch ends once the process has stayed above the threshold, and a process that is gone is an error", async () => {
  const options = { thresholdBytes: 1024, durationMs: Infinity, patienceMs: 50, intervalMs: 10 };
  expect(await watchMemory({ pid: started("time.sleep(60)"), ...options })).toMatchObject({ endedBy: "threshold" });
  await expect(watchMemory({ pid: 2 ** 22 + 1 })).rejects.toMatchObject({ code: "no_such_process" });
});

const SHAPES: Record<string, (share: number, index: number, at: number) => number> = {
  flat: () => 100,
  growth: (share, index) => 100 + 200 * share + 10 * (index % 4),
  spike: (share, _index, at) => (share > at && share < at + 0.1 ? 400 : 100),
  step: (share, _index, at) => (share > at ? 300 : 100),
};

test.each(Object.keys(SHAPES))(
  "a series that is made as %s is told as that, whatever its length and jitter",
  (trend) => {
    const random = seeded(7);
    for (let round = 0; round < 100; round++) {
      const series = new MemorySeries();
      const length = 40 + Math.floor(random() ** 4 * 9000);
      const at = 0.2 + 0.5 * random();
      for (let index = 0; index < length; index++)
        series.add(MB * (SHAPES[trend]!(index / length, index, at) + random()));
      expect(series.trend().trend, `${length} samples, at ${at}`).toBe(trend);
    }
  },
);
