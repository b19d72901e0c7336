import { expect } from "vitest";
import { writeFiles } from "./files.js";
import { succeed } from "./process.js";

/** Has the CLI at `dbg` mend a small project, which it writes to the empty folder `cwd`. */
export async function expectToFix(dbg: string, cwd: string): Promise<void> {
  writeFiles(cwd, {
    "package.json": "{}",
    "fee.js": "exports.fee = (total) => (total > 50 ? 0 : 5);\n",
    "fee.test.js": `const { fee } = require("./fee.js");
for (const [total, expected] of [[50, 0], [80, 0], [49.99, 5]])
  require("node:test")(String(total), () => require("node:assert").equal(fee(total), expected));\n`,
  });
  const report = JSON.parse(await succeed(dbg, ["fix", "--json", "--", "node", "fee.test.js"], { cwd }));
  expect(report.status).toBe("fixed");

  await succeed("git", ["apply"], { cwd, input: report.patch });
  await succeed("node", ["fee.test.js"], { cwd });
}
