import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../..", import.meta.url));
export const DBG = join(root, "bin/dbg.cjs");

export const BUGGY = "\uFEFFexports.isAdult = (age) => age > 18;\r\n// Café\r\n";
export const MENDED = BUGGY.replace("age > 18", "age >= 18");

/** A workspace whose member, `packages/ages`, fails `node check.js`. Its source has a byte-order mark and CRLF. */
export const MONOREPO = {
  "package.json": JSON.stringify({ workspaces: ["packages/*"] }),
  "packages/ages/package.json": JSON.stringify({ name: "ages" }),
  "packages/ages/src/of age.js": BUGGY,
  "packages/ages/check.js": `const assert = require("node:assert");
const { isAdult } = require("./src/of age.js");
assert.deepEqual([isAdult(17), isAdult(18), isAdult(19)], [false, true, true]);
`,
};

export function scratch(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "dbg-vscode-")));
}

/** A text that starts with `#!` becomes a program. */
export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}
