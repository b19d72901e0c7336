import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/lib/workspace.mjs";
import { scratchFolders } from "./support/files.js";
import { succeed } from "./support/process.js";

const scratch = scratchFolders();

// The cart is mended by the examples of the manual and of @dbg/loop.
test.for([
  ["schedule", "src/scheduler.ts", "const free = await this.isFree(room, meeting.slot);"],
  ["invoice", "src/invoice.js", "const tax = percentOf(net, invoice.taxPercent);"],
  ["grades", "src/grades/report.py", "return round(sum(kept) / len(kept), 1)"],
] as const)("./dbg finds the right fix for %s, with no further install", async ([name, file, mended]) => {
  const command = file.endsWith(".py") ? ["python3", "-m", "unittest"] : ["npm", "test"];
  const args = [
    "fix",
    "--json",
    "--budget",
    "10m",
    "--thorough",
    "--jobs",
    "1",
    "-C",
    `examples/${name}`,
    "--",
    ...command,
  ];
  const stdout = await succeed(join(root, "dbg"), args, { cwd: root, env: { DBG_DIR: scratch("state") } });

  const { status, patch } = JSON.parse(stdout) as { status: string; patch: string };
  const added = patch.split("\n").filter((line) => line.startsWith("+"));
  expect(status).toBe("fixed");
  expect(added.map((line) => line.replace(/^\++\s*/, ""))).toEqual([`b/${file}`, mended]);
});
