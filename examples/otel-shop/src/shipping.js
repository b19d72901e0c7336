/** Prices in cents, the lightest parcel first. */
const RATES = [
  { upToGrams: 500, price: 399 },
  { upToGrams: 2000, price: 599 },
  { upToGrams: 10000, price: 1099 },
];

/** A parcel over the last limit pays the last rate. */
function rateFor(grams) {
  const rate = RATES.find(({ upToGrams }) => grams <= upToGrams);
  return rate ?? RATES[RATES.length];
}

function postage(order) {
  return rateFor(order.grams).price;
}

module.exports = { postage };
