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

      const [own, whole] = [await sum.analyze({ project }), await analyze({ project, paths: ["app.log"] })];
      expect(own.patterns).toEqual(whole.patterns);
      expect(own.summary.total_executions).toBe(whole.summary.total_executions);
    }),
    { seed: 4, numRuns: 25 },
  );
});

test("a digest stays bounded as batches name ever more services", () => {
  const [reader, sum] = [new BatchReader({ service: "app" }), new LogDigest()];
  const sizes = [0, 1, 2, 3].map((batch) => {
    const lines = Array.from({ length: 400 }, (_, n) =>
      lineOf([0, 1]).replace("service0", `s${1000 + 400 * batch + n}`),
    );
    sum.add(reader.read(Buffer.from(lines.join(""))).digest);
    return sum.toString().length;
  });
  expect(sizes[3]).toBeLessThan(1.05 * sizes[1]!);
});
