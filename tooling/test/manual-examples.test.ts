import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/lib/workspace.mjs";
import { folderWith } from "./support/project.js";

const PAGES = [
  "docs/profiling.md",
  "docs/healing.md",
  "docs/bash.md",
  "docs/secrets.md",
  "docs/analyze.md",
  "packages/analyzer/README.md",
  "packages/profiler/README.md",
  "packages/healer/README.md",
];

const examples = PAGES.flatMap((page) =>
  Array.from(
    fs.readFileSync(path.join(root, page), "utf8").matchAll(/^```(js|sh)\n(.*?)\n```$/gms),
    ([, language, code], index) => ({ page, index, language, code: code! }),
  ),
);

test.each(examples)("example $index of $page runs", ({ language, code }) => {
  const project = folderWith({
    "example.mjs": code,
    "logs/app.log": `${JSON.stringify({ level: 30, time: Date.now(), name: "shop", durationMs: 5 })}\n`,
    "job.js": "let sum = 0;\nfor (let n = 0; n < 1e7; n++) sum += n % 7;\n",
    "bin/dbg": `#!/bin/sh\nexec node "${root}/bin/dbg.cjs" "$@"\n`,
  });
  fs.chmodSync(project.at("bin/dbg"), 0o755);
  fs.mkdirSync(project.at("node_modules"));
  fs.symlinkSync(path.join(root, "packages"), project.at("node_modules/@dbg"));
  const [program, ...args] = language === "js" ? ["node", "example.mjs"] : ["bash", "-euc", code];
  const env = { ...process.env, PATH: `${project.at("bin")}:${process.env.PATH}` };
  const { status, stderr } = spawnSync(program!, args, { cwd: project.root, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});
