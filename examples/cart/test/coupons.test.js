const assert = require("node:assert/strict");
const { test } = require("node:test");
const { discount } = require("../src/coupons.js");

test("rounds a percentage to the cent", () => {
  assert.equal(discount(1255, "WELCOME10"), 126);
});

test("takes off no more than the amount", () => {
  assert.equal(discount(2000, "FIVER"), 500);
  assert.equal(discount(300, "FIVER"), 300);
});

test("accepts a code in lower case", () => {
  assert.equal(discount(2000, "fiver"), 500);
});

test("refuses an unknown code", () => {
  assert.throws(() => discount(2000, "FREE"), /Unknown coupon: FREE/);
});
