const { discount } = require("./coupons.js");

const FREE_SHIPPING_FROM = 5000;
const SHIPPING = 499;

/** Returns the cart with `quantity` more of a product. */
function addItem(items, product, quantity = 1) {
  if (!Number.isInteger(quantity) || quantity < 1) {
    throw new RangeError(`Expected a whole quantity of 1 or more, got ${quantity}`);
  }
  if (!items.some((item) => item.sku === product.sku)) {
    return [...items, { ...product, quantity }];
  }
  return items.map((item) => (item.sku === product.sku ? { ...item, quantity: item.quantity + quantity } : item));
}

function removeItem(items, sku) {
  return items.filter((item) => item.sku !== sku);
}

/** The price of the goods, in cents. */
function subtotal(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) {
    sum += items[i].price * items[i].quantity;
  }
  return sum;
}

function shipping(amount) {
  return amount >= FREE_SHIPPING_FROM ? 0 : SHIPPING;
}

/** What the customer pays, in cents. */
function total(items, coupon) {
  if (items.length === 0) return 0;
  const goods = subtotal(items);
  const discounted = goods - discount(goods, coupon);
  return discounted + shipping(discounted);
}

module.exports = { addItem, removeItem, subtotal, shipping, total };
