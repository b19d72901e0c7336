import { expect, test } from "vitest";
import { overlaps, parseSlot } from "../src/slot.js";

test("reads a span as minutes since midnight", () => {
  expect(parseSlot("09:30-10:15")).toEqual({ start: 570, end: 615 });
});

test("refuses a span that is malformed or empty", () => {
  expect(() => parseSlot("9 to 5")).toThrow(SyntaxError);
  expect(() => parseSlot("10:00-10:00")).toThrow(RangeError);
});

test("spans that share a minute overlap", () => {
  expect(overlaps(parseSlot("09:00-10:00"), parseSlot("09:59-11:00"))).toBe(true);
});

test("spans that only touch do not overlap", () => {
  expect(overlaps(parseSlot("09:00-10:00"), parseSlot("10:00-11:00"))).toBe(false);
  expect(overlaps(parseSlot("10:00-11:00"), parseSlot("09:00-10:00"))).toBe(false);
});
