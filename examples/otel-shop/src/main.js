const { postage } = require("./shipping.js");
const log = require("./telemetry.js");

const ORDERS = [320, 12400, 1800, 950, 15000, 7200, 11050, 480].map((grams, index) => ({ id: 1001 + index, grams }));

for (const order of ORDERS) {
  try {
    log.info(`Shipped order ${order.id} for ${postage(order)} cents`);
  } catch (error) {
    log.error(`Could not ship order ${order.id}`, error);
    console.error(`Could not ship order ${order.id}: ${error.message}`);
  }
}
log.flush();
