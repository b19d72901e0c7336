// Builds the extension, packs it as dist/dbg.vsix, and prints that path. An argument names another file.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { script } from "../../../tooling/scripts/lib/script.mjs";
import { root } from "../../../tooling/scripts/lib/workspace.mjs";

/** Fetched on demand: it is large, and nothing else in the workspace needs it. */
const VSCE = "@vscode/vsce@3.9.2";

const source = join(root, "apps/vscode");
const [named] = process.argv.slice(2);
const vsix = named ? resolve(process.env.INIT_CWD ?? ".", named) : join(source, "dist/dbg.vsix");

await script("packing the extension", async () => {
  const stage = mkdtempSync(join(tmpdir(), "dbg-vsix-"));
  try {
    await fill(stage);
    pack(stage);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
  console.log(vsix);
});

/** @param {string} stage */
async function fill(stage) {
  const { build } = await import("tsup");
  await build({
    config: false,
    entry: { extension: join(source, "src/extension.ts") },
    outDir: stage,
    outExtension: () => ({ js: ".cjs" }),
    format: "cjs",
    target: "node20",
    external: ["vscode"],
    silent: true,
  });
  const { devDependencies, ...manifest } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const files = ["extension.cjs", "README.md", "LICENSE"];
  writeFileSync(join(stage, "package.json"), JSON.stringify({ ...manifest, files }, null, 2));
  copyFileSync(join(source, "README.md"), join(stage, "README.md"));
  copyFileSync(join(root, "LICENSE"), join(stage, "LICENSE"));
}

/** @param {string} stage */
function pack(stage) {
  mkdirSync(dirname(vsix), { recursive: true });
  const vsce = [VSCE, "package", "--no-dependencies", "--allow-missing-repository", "--out", vsix];
  const { status } = spawnSync("npx", ["--yes", "--ignore-scripts", ...vsce], { cwd: stage, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`${VSCE} could not pack the extension.`);
}
