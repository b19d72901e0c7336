const assert = require("node:assert/strict");
const { test } = require("node:test");
const { postage } = require("../src/shipping.js");

test("charges a light parcel the first rate", () => {
  assert.equal(postage({ grams: 120 }), 399);
});

test("counts a parcel at a limit as within it", () => {
  assert.equal(postage({ grams: 2000 }), 599);
});

test("charges a parcel over the last limit the last rate", () => {
  assert.equal(postage({ grams: 12000 }), 1099);
});
