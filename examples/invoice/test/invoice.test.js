import assert from "node:assert/strict";
import { lineAmount, render, totals } from "../src/invoice.js";

const lines = [
  { description: "Design", hours: 6, rate: 9000 },
  { description: "Development", hours: 12.5, rate: 8000 },
];

describe("lineAmount", () => {
  it("rounds part of an hour to the cent", () => {
    assert.equal(lineAmount({ hours: 0.25, rate: 9999 }), 2500);
  });
});

describe("totals", () => {
  it("adds tax to the lines", () => {
    assert.deepEqual(totals({ lines, taxPercent: 20 }), { subtotal: 154000, discount: 0, tax: 30800, due: 184800 });
  });

  it("takes a discount off a tax-free invoice", () => {
    assert.equal(totals({ lines, taxPercent: 0, discountPercent: 10 }).due, 138600);
  });

  it("taxes only what is left after the discount", () => {
    const expected = { subtotal: 154000, discount: 15400, tax: 27720, due: 166320 };
    assert.deepEqual(totals({ lines, taxPercent: 20, discountPercent: 10 }), expected);
  });

  it("owes nothing for no work", () => {
    assert.equal(totals({ lines: [], taxPercent: 20 }).due, 0);
  });
});

describe("render", () => {
  it("leaves out the discount when there is none", () => {
    assert.doesNotMatch(render({ lines, taxPercent: 20 }), /Discount/);
  });

  it("prints the lines, the discount, the tax and the amount due", () => {
    assert.deepEqual(render({ lines, taxPercent: 7, discountPercent: 25 }).split("\n"), [
      "Design              540.00",
      "Development        1000.00",
      "Discount 25%       -385.00",
      "Tax 7%               80.85",
      "Due                1235.85",
    ]);
  });
});
