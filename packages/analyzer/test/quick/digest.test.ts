import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { analyze, BatchReader, LogDigest } from "../../src/index.js";

function newProject() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-digest-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  return { root, cwd: ".", stateDir: path.join(root, ".dbg") };
}

const now = Date.now();
const lineOf = ([kind, minutes]: [number, number]): string => {
  const said =
    kind < 3
      ? { level: 50, err: { type: `Kind${kind}Error`, message: `order ${minutes} failed` } }
      : { level: 30, status: 200 };
  return `${JSON.stringify({ time: now - minutes * 60_000, name: `service${kind % 2}`, ...said })}\n`;
};

test("however lines are cut into batches and stored between, the patterns are those of their file", async () => {
  const project = newProject();
  const batches = fc.array(
    fc.array(fc.tuple(fc.nat(8), fc.nat(12_000)).map(lineOf), { minLength: 1, maxLength: 30, size: "max" }),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(batches, async (cut) => {
      const reader = new BatchReader({ service: "app" });
      let stored = new LogDigest().toString();
      for (const lines of cut.toReversed()) {
        const digest = new LogDigest();
        for (const part of [stored, reader.read(Buffer.from(lines.join(""))).digest]) digest.add(part);
        stored = digest.toString();
      }
      const sum = new LogDigest();
      sum.add(stored);
      fs.writeFileSync(path.join(project.root, "app.log"), cut.flat().join(""));

      const own = await sum.analyze({ project });
      const whole = await analyze({ project, paths: ["app.log"] });
      expect(own.patterns).toEqual(whole.patterns);
      expect(own.summary.total_executions).toBe(whole.summary.total_executions);
    }),
    { seed: 4, numRuns: 25 },
  );
});

test("a digest stays bounded as batches name ever more services", () => {
  const reader = new BatchReader({ service: "app" });
  const sum = new LogDigest();
  const sizes = [0, 1, 2, 3].map((batch) => {
    const lines = Array.from({ length: 400 }, (_, n) =>
      lineOf([0, 1]).replace("service0", `s${1000 + 400 * batch + n}`),
    );
    sum.add(reader.read(Buffer.from(lines.join(""))).digest);
    return sum.toString().length;
  });
  expect(sizes[3]).toBeLessThan(1.05 * sizes[1]!);
});

async function patternsIn(lines: object[]) {
  const digest = new LogDigest();
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  digest.add(new BatchReader({ service: "app" }).read(Buffer.from(text)).digest);
  return (await digest.analyze({ project: newProject() })).patterns;
}

test.each([12, 50, 300, 5000])("a steady rate of errors over %d minutes has a level series", async (minutes) => {
  const lines = Array.from({ length: 4800 }, (_, n) => ({
    time: now - (n * minutes * 60_000) / 4800,
    status: n % 2 ? 200 : 500,
  }));
  const { series } = (await patternsIn(lines)).find(({ type }) => type === "high_error_rate")!;
  expect(series.reduce((sum, count) => sum + count)).toBe(2400);
  expect(series.filter((count) => Math.abs(count - 100) > 8)).toEqual([]);
});

test("two incidents that begin in the same service are two patterns", async () => {
  const lines = ["api", "db"].flatMap((name, delay) =>
    Array.from({ length: 600 }, (_, minute) => {
      const type = minute > 400 ? "DiskError" : minute > 200 ? "PoolError" : null;
      const said = type ? { level: 50, err: { type, message: "full" } } : { status: 200 };
      return { time: now - (601 - minute) * 60_000 + delay, name, ...said };
    }),
  );
  const incidents = (await patternsIn(lines)).filter(({ type }) => type === "correlated_errors");
  expect(new Set(incidents.map(({ id }) => id)).size).toBe(2);
});
