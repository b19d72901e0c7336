import assert from "node:assert/strict";
import { formatMoney, percentOf } from "../src/money.js";

describe("money", () => {
  it("rounds a percentage to the nearest cent", () => {
    assert.equal(percentOf(1999, 7), 140);
    assert.equal(percentOf(1001, 20), 200);
  });

  it("prints two decimals", () => {
    assert.equal(formatMoney(150), "1.50");
    assert.equal(formatMoney(-5), "-0.05");
  });
});
