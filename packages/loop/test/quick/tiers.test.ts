import { expect, test } from "vitest";
import { approachAt } from "../../src/propose/proposer.js";

test("each tier looks further than the one above it", () => {
  expect([0.9, 0.89, 0.7, 0.5, 0.49].map((confidence) => Object.values(approachAt(confidence)).join())).toEqual([
    "minor_tweaks,0",
    "alternative_approach,1",
    "alternative_approach,1",
    "expanded_search,2",
    "fundamental_rethink,3",
  ]);
});
