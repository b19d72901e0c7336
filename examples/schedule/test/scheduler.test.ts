import { beforeEach, expect, test } from "vitest";
import { MemoryCalendar } from "../src/calendar.js";
import { Scheduler } from "../src/scheduler.js";
import { parseSlot } from "../src/slot.js";

const hall = { name: "hall", seats: 20 };
const nook = { name: "nook", seats: 4 };

let calendar: MemoryCalendar;
let scheduler: Scheduler;

beforeEach(() => {
  calendar = new MemoryCalendar();
  scheduler = new Scheduler([hall, nook], calendar);
});

const book = (title: string, people: number, span: string) => scheduler.book({ title, people, slot: parseSlot(span) });

test("picks the smallest room that seats everyone", async () => {
  expect(await book("Stand-up", 4, "09:00-09:15")).toMatchObject({ room: "nook", title: "Stand-up" });
  expect(await book("Planning", 5, "10:00-11:00")).toMatchObject({ room: "hall", title: "Planning" });
});

test("has no room for a crowd", async () => {
  expect(await book("All hands", 21, "09:00-10:00")).toBeNull();
});

test("a booked room is not free", async () => {
  await book("Stand-up", 3, "09:00-09:15");
  expect(await scheduler.isFree(nook, parseSlot("09:10-09:30"))).toBe(false);
  expect(await scheduler.isFree(hall, parseSlot("09:10-09:30"))).toBe(true);
});

test("uses one room for meetings that follow each other", async () => {
  await book("Stand-up", 3, "09:00-09:15");
  expect(await book("Interview", 2, "09:15-10:00")).toMatchObject({ room: "nook" });
});

test("moves to a bigger room when the small one is taken", async () => {
  await book("Interview", 2, "09:00-10:00");
  expect(await book("Stand-up", 3, "09:30-09:45")).toMatchObject({ room: "hall" });
});

test("never books a room twice", async () => {
  await book("Planning", 12, "14:00-15:00");
  expect(await book("Retro", 8, "14:30-15:30")).toBeNull();
  expect(await calendar.list("hall")).toHaveLength(1);
});
