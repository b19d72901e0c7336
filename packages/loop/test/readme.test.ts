import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { newFolder } from "./support.js";

test("the README's example runs, and its assertions hold", async () => {
  const example = /```js\n(.*?)\n```\n/s.exec(fs.readFileSync(new URL("../README.md", import.meta.url), "utf8"))?.[1];
  expect(example).toContain("assert.");

  const file = path.join(newFolder(), "example.ts");
  fs.writeFileSync(file, example ?? "");
  await import(file);
});
