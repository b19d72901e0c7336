import type { Suspect } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { keepStart } from "../terminal/width.js";
import { columns, headed } from "./table.js";
import type { Block, View } from "./view.js";

const WIDEST_COLUMN = 44;

/** The values on a suspect line in a failing test, beside those in a passing one. */
export function valuesBlock(suspect: Suspect | undefined, view: View): Block {
  if (!suspect?.observed) return [];
  const { failingTest, passingTest, values } = suspect.observed;
  const failed = failingTest === null ? "in the failing run" : `fails: ${failingTest}`;
  const rows = [
    ["last value of", failed, `passes: ${passingTest ?? ""}`],
    ...values.map(({ expression, failing, passing }) => [expression, failing ?? "(no value)", passing ?? "(no value)"]),
  ].map((row) => row.slice(0, passingTest === null ? 2 : 3).map((cell) => keepStart(printable(cell), WIDEST_COLUMN)));
  return headed(columns(rows), view).map((line) => `   ${line}`);
}
