import { ErrorClassifier } from "@dbg/core";
import { expect, test } from "vitest";

const cause = new SyntaxError("Unexpected token '<', \"<html>\" is not valid JSON");

test.each([
  ["Failed to fetch", "NETWORK", true],
  ["Failed to fetch dynamically imported module: https://app.test/a.js", "NETWORK", true],
  ["Failed to fetch user: 404", "NOT_FOUND", false],
  ["Failed to fetch user: 403", "PERMISSION", false],
  ["Failed to fetch user: 503", "UNAVAILABLE", true],
  ["Failed to fetch /users/7: Not Found", "NOT_FOUND", false],
  ["Failed to fetch user: invalid id", "VALIDATION", false],
  ["Request failed: 404", "NOT_FOUND", false],
  ["API error 401", "PERMISSION", false],
  ["GET /users/7 failed with 404", "NOT_FOUND", false],
  ["Request failed: 404 rows were skipped", "UNKNOWN", true],
  ["Tests failed: 404", "UNKNOWN", true],
  [{ message: "Bad reply", status: 503, cause }, "UNAVAILABLE", true],
  [{ message: "Bad reply", status: 200, cause }, "VALIDATION", false],
  [{ message: "Oops", retryable: false }, "UNKNOWN", false],
  [{ code: "ECONNRESET", retriable: false }, "NETWORK", false],
  [{ code: "circuit_open", cause: { retryable: false } }, "UNAVAILABLE", true],
  [{ name: "ResponseError", meta: { statusCode: 404 } }, "NOT_FOUND", false],
])("%j is %s", (input, type, retryable) => {
  expect(ErrorClassifier.classify(input)).toMatchObject({ type, retryable });
});
