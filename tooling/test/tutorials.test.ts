import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/lib/workspace.mjs";
import { scratchFolders, writeFiles } from "./support/files.js";
import { succeed } from "./support/process.js";

const scratch = scratchFolders();

test.each(["tutorial.md", "tutorial-agent.md"])("each step of %s prints what the page shows", async (name) => {
  const page = readFileSync(join(root, "docs", name), "utf8");
  const steps = [...page.matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)];
  const HOME = writeFiles(scratch("home"), { ".gitconfig": "[user]\nname = test\nemail = test@example.com\n" });
  const newest = `"$(dbg proposals list | awk 'NR == 2 { print $1 }')"`;
  const script = steps.map(([, commands]) => commands!.replace(/\bID\b/, () => newest)).join("printf '\\f'\n");

  const outputs = (await succeed("bash", ["-ec", script], { cwd: root, env: { HOME, NO_COLOR: "1" } })).split("\f");

  expect(steps.filter(([, , shown]) => shown).length).toBeGreaterThan(2);
  for (const [index, [, , shown = ""]] of steps.entries())
    for (const piece of shown.split("…\n")) expect(outputs[index]).toContain(piece.trimEnd());
});
