import vm from "node:vm";
import { expect, test } from "vitest";
import { Places, rankSuspects, Reach } from "../../src/index.js";
import { codebaseOf, testResult } from "../support.js";

const text = `const RATE = 3;
const UNUSED = 4;
function fee(n) {
  if (n < 10) return 0;
  const base = n * RATE;
  const extra = n + 1;
  return base + extra;
}
`;

function rank(clues: Partial<Parameters<typeof rankSuspects>[0]> = {}) {
  const codebase = codebaseOf({ "fee.js": text });
  const places = new Places(codebase.sources);
  let hits = new Map<number, number>();
  const context = vm.createContext({ __dbg: { hit: (place: number) => hits.set(place, 1), step() {} } });
  const measureCoverage = (script: string) => {
    hits = new Map();
    vm.runInContext(script, context);
    return hits;
  };
  const outside = { hits: measureCoverage(String(places.build().get("fee.js"))), steps: 0 };
  const tests = [
    testResult("low", "passed", measureCoverage("fee(1)")),
    testResult("high", "failed", measureCoverage("fee(20)")),
  ];
  return rankSuspects({
    codebase,
    reach: new Reach(places, { tests, outside }),
    stacks: [],
    changes: [],
    ...clues,
  }).map(({ line }) => line);
}

test("lines that only the failing test runs come first with the condition that lets it in, then the constant that they read", () => {
  expect([
    rank()
      .slice(0, 4)
      .sort((a, b) => a - b),
    rank().slice(4),
  ]).toEqual([
    [4, 5, 6, 7],
    [1, 2],
  ]);
});

test("the stack breaks a tie", () => {
  expect(rank({ stacks: [[{ file: "fee.js", line: 5 }]] })[0]).toBe(5);
});

test("an uncommitted change breaks a tie", () => {
  expect(rank({ changes: [{ file: "fee.js", line: 6, count: 1, before: [], age: 0, commit: null }] })[0]).toBe(6);
});
