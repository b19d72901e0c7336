import { expect, test } from "vitest";
import type { Analysis } from "../../src/conclude.js";
import { notifyOfNew } from "../../src/notify.js";
import type { ResolvedOptions } from "../../src/options.js";

test("an incident that was told of under its service's id is no news", async () => {
  const patterns = ["orders", "billing"].map((agent) => ({ type: "correlated_errors", agent, id: agent }));
  const analysis = { patterns, quiet: [], notes: [] } as unknown as Analysis;

  expect(await notifyOfNew(analysis, ["11ef6e69234d3f"], {} as ResolvedOptions)).toMatchObject({
    fired: [{ agent: "billing" }],
    told: ["orders", "billing"],
  });
});
