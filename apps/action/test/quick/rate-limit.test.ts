import { expect, test } from "vitest";
import { GitHubError } from "../../src/github/client.js";

const refusal = (remaining: string): GitHubError =>
  new GitHubError(
    "GitHub answered 403: You have exceeded a secondary rate limit.",
    403,
    new Headers({
      date: "Thu, 12 Mar 2026 15:00:00 GMT",
      "x-ratelimit-remaining": remaining,
      "x-ratelimit-reset": String(Date.parse("2026-03-12T15:30:00Z") / 1000),
    }),
  );

test("waits for the hourly limit's reset only when that limit is used up", () => {
  expect(refusal("0").retryAfterMs).toBe(30 * 60_000);
  expect(refusal("4000").retryAfterMs).toBe(60_000);
});
