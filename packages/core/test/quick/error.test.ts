import { expect, test, vi } from "vitest";
import { DbgError, isDbgError } from "../../src/index.js";

test("knows an error from another copy of the package", async () => {
  vi.resetModules();
  const other = await import("../../src/error.js");
  const error = new other.DbgError("no_luck", "No luck.", { hint: "Try again." });

  expect(error).not.toBeInstanceOf(DbgError);
  expect(isDbgError(error)).toBe(true);
});

test("takes nothing else for a DbgError, even with a code", () => {
  const others = [null, undefined, "DbgError", Object.assign(new Error("gone"), { code: "ENOENT" })];
  expect(others.filter(isDbgError)).toEqual([]);
});
