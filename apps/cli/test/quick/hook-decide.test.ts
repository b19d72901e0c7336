import { expect, test } from "vitest";
import { decide, decideAgain, type Stop, type Verified } from "../../src/init/decide.js";

const FIRST: Stop = { turn: { commit: "abc" }, fingerprint: "one", wasHeld: false, command: "dbg verify" };
const REPORT = "needs_review: a test expects something else\n\nThe rest.\n";

const changed = (after: string, line = 3): Verified => ({
  verdict: "needs_review",
  checks: [{ name: "expectations", findings: [{ file: "a.test.js", line, before: "equal(fee, 5)", after }] }],
});

test("asks once about a changed expectation, and then shows the user both", () => {
  const { reply, turn } = decide(changed("equal(fee, 6)"), REPORT, FIRST);
  expect(reply).toEqual({ decision: "block", reason: expect.stringMatching(/^dbg verify: needs_review.*Confirm/s) });

  const told = { systemMessage: expect.stringContaining("\n  was: equal(fee, 5)\n  now: equal(fee, 6)") };
  const edited = { ...FIRST, turn, fingerprint: "two", wasHeld: true };
  expect(decideAgain({ ...FIRST, turn })?.reply).toEqual(told);
  expect(decideAgain(edited)).toBeUndefined();
  expect(decide(changed("equal(fee, 6)", 9), REPORT, edited).reply).toEqual(told);
  expect(decide(changed("equal(fee, 7)"), REPORT, edited).reply.decision).toBe("block");
  expect(decide({ verdict: "rejected", checks: [] }, REPORT, edited).reply.decision).toBe("block");
});

test.each(["rejected", "needs_review"] as const)("holds an agent three times at most for %s", (verdict) => {
  let { turn } = FIRST;
  const held = [0, 1, 2, 3].map((at) => {
    const stop = { ...FIRST, turn, fingerprint: `${at}`, wasHeld: at > 0 };
    const decision = decide({ ...changed(`${at}`), verdict }, REPORT, stop);
    turn = decision.turn;
    return decision.reply.decision === "block";
  });
  expect([held, turn.unjudged]).toEqual([[true, true, true, false], undefined]);
});

test("a pass names untested lines and old failures", () => {
  const untested = [1, 1, 2, 3, 4].map((line) => ({ file: "a.js", line }));
  const found: Verified = { verdict: "accepted", checks: [], untested, oldFailures: [{ name: "leap year" }] };
  expect(decide(found, "accepted: fine\n", FIRST).reply).toEqual({
    systemMessage:
      'dbg verify: accepted: fine. No test holds 4 changed lines: a.js:1, a.js:2, a.js:3 and 1 more. 1 test failed before too: "leap year".',
  });
});
