import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { shellLine, toJson } from "../src/terminal/controls.js";
import { showProgress } from "../src/terminal/progress.js";
import { widthOf } from "../src/terminal/width.js";
import { recorder } from "./support/cli.js";

afterEach(() => void vi.useRealTimers());

test("a shell reads a suggested command back as the same words", () => {
  const unit = fc.constantFrom(..."ab1 '\"\\$`*~#!=;&(){}-é📦\n\t\x1b\u202e");
  const words = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 });
  const line = shellLine(words);

  const echoed = execFileSync("bash", ["-c", `printf '%s\\0' ${line}`], { encoding: "utf8" });

  expect(echoed.split("\0").slice(0, -1)).toEqual(words);
  expect(line).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test("JSON keeps every character without printing a control", () => {
  const text = "\x1b\x7f\x9b\u202e\r\n📦";
  expect(JSON.parse(toJson({ text }))).toEqual({ schemaVersion: 1, text });
  expect(toJson({ text }).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test("a terminal gets one live line that fits, and is left clean", () => {
  vi.useFakeTimers();
  const terminal = recorder(50);
  const progress = showProgress(terminal, { NO_COLOR: "1" });

  progress.update({ type: "stage", stage: "search", message: `Searching\n${"漢".repeat(60)}` });
  progress.update({ type: "tried", candidates: 23, passing: 1 });
  vi.advanceTimersByTime(2000);
  progress.stop();
  vi.advanceTimersByTime(2000);

  const frames = terminal.text.split("\r\x1b[K");
  expect(frames.slice(-2)).toEqual([expect.stringMatching(/Searching.*… {2}23 tried, 1 passing, 2s$/), ""]);
  expect(Math.max(...frames.map(widthOf))).toBeLessThan(50);
  expect(terminal.text).not.toContain("\n");
});

test("a pipe gets plain lines, and a count only now and then", () => {
  vi.useFakeTimers();
  const pipe = recorder();
  const progress = showProgress(pipe, {});

  progress.update({ type: "found", message: "2 tests fail" });
  for (let candidates = 1; candidates <= 110; candidates++) {
    vi.advanceTimersByTime(100);
    progress.update({ type: "tried", candidates, passing: 0 });
    progress.update({ type: "stage", stage: "search", message: "Searching" });
  }
  progress.stop();

  expect(pipe.text.split("\n")).toEqual([
    "[0.0s] 2 tests fail",
    "[0.1s] Searching",
    "[5.1s] Tried 51 candidates, 0 passing",
    "[10.1s] Tried 101 candidates, 0 passing",
    "",
  ]);
});
