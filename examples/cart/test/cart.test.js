const assert = require("node:assert/strict");
const { test } = require("node:test");
const { addItem, removeItem, subtotal, shipping, total } = require("../src/cart.js");

const mug = { sku: "mug", price: 1250 };
const tea = { sku: "tea", price: 475 };
const kettle = { sku: "kettle", price: 5200 };

test("adds a product", () => {
  assert.deepEqual(addItem([], mug), [{ sku: "mug", price: 1250, quantity: 1 }]);
});

test("merges a product that is already in the cart", () => {
  const items = addItem(addItem(addItem([], mug), tea, 2), tea, 3);
  assert.deepEqual(items, [
    { ...mug, quantity: 1 },
    { ...tea, quantity: 5 },
  ]);
});

test("refuses a quantity of zero", () => {
  assert.throws(() => addItem([], mug, 0), RangeError);
});

test("removes a product", () => {
  const items = addItem(addItem([], mug), tea);
  assert.deepEqual(removeItem(items, "mug"), [{ ...tea, quantity: 1 }]);
});

test("sums two products by their quantities", () => {
  assert.equal(subtotal(addItem(addItem([], mug, 2), tea, 3)), 3925);
});

test("ships for free from 50.00", () => {
  assert.equal(shipping(4999), 499);
  assert.equal(shipping(5000), 0);
});

test("charges nothing for an empty cart", () => {
  assert.equal(total([]), 0);
});

test("charges shipping on a small order", () => {
  assert.equal(total(addItem([], tea)), 974);
});

test("decides on shipping after the coupon", () => {
  const items = addItem([], kettle);
  assert.equal(total(items), 5200);
  assert.equal(total(items, "WELCOME10"), 5179);
});
