const COUPONS = new Map([
  ["WELCOME10", { percent: 10 }],
  ["FIVER", { cents: 500 }],
]);

/** How many cents a coupon takes off an amount. */
function discount(amount, code) {
  if (code === undefined) return 0;
  const coupon = COUPONS.get(code.toUpperCase());
  if (!coupon) throw new Error(`Unknown coupon: ${code}`);
  if (coupon.percent) return Math.round((amount * coupon.percent) / 100);
  return Math.min(coupon.cents, amount);
}

module.exports = { discount };
