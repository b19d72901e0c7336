import { formatMoney, percentOf } from "./money.js";

export function lineAmount(line) {
  return Math.round(line.hours * line.rate);
}

/** The figures at the foot of an invoice, in cents. */
export function totals(invoice) {
  const subtotal = invoice.lines.reduce((sum, line) => sum + lineAmount(line), 0);
  const discount = percentOf(subtotal, invoice.discountPercent ?? 0);
  const net = subtotal - discount;
  const tax = percentOf(subtotal, invoice.taxPercent);
  return { subtotal, discount, tax, due: net + tax };
}

export function render(invoice) {
  const { discount, tax, due } = totals(invoice);
  const rows = invoice.lines.map((line) => row(line.description, lineAmount(line)));
  if (discount > 0) rows.push(row(`Discount ${invoice.discountPercent}%`, -discount));
  rows.push(row(`Tax ${invoice.taxPercent}%`, tax), row("Due", due));
  return rows.join("\n");
}

function row(label, cents) {
  return label.padEnd(16) + formatMoney(cents).padStart(10);
}
