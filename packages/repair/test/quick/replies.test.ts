import type { Snapshot } from "@dbg/runner";
import { expect, test } from "vitest";
import { seeded } from "../../../../tooling/test/support/project.js";
import { Codebase, type Evidence } from "../../src/index.js";
import { replaced } from "../../src/reading/replace.js";
import { changesInReply } from "../../src/reading/reply.js";

const FILES: Record<string, string> = {
  "src/fee.js": "\uFEFFfunction fee(total) {\r\n  return total > 50 ? 0 : 5;\r\n}\r\nexports.fee = fee;\r\n",
  "shop.py": "class Shop:\n    def fee(self, total):\n        return 5\n",
};
const snapshot = {
  files: Object.keys(FILES),
  project: { cwd: "." },
  read: (file: string) => (file in FILES ? Buffer.from(FILES[file]!) : null),
} as unknown as Snapshot;
const findings = {
  suspects: [],
  codebase: new Codebase(snapshot, { command: [], protect: [], testFiles: [] }),
} as unknown as Evidence;

function read(reply: string) {
  const changes = changesInReply(reply, findings, snapshot);
  return typeof changes === "string"
    ? changes
    : Object.fromEntries(Array.from(changes, ([file, bytes]) => [file, String(bytes)]));
}

const BLOCK = "<<<<<<< SEARCH\nreturn total > 50 ? 0 : 5;\n=======\nreturn total >= 50 ? 0 : 5;\n>>>>>>> REPLACE";

test.each([
  ["a block in a fence, without its indentation", `**src/fee.js**\n\`\`\`js\n${BLOCK}\n\`\`\``],
  ["a block with no file", `<think>shop.py</think>${BLOCK}`],
  [
    "a diff with wrong numbers",
    "```diff\n--- a/src/fee.js\n+++ b/src/fee.js\n@@ -9,1 +9,1 @@\n function fee(total) {\n-  return total > 50 ? 0 : 5;\n+  return total >= 50 ? 0 : 5;\n```",
  ],
  [
    "a whole function beside an illustration",
    "```sh\nnpm test\n```\nSo:\n```js\nfunction fee(total) {\n  return total >= 50 ? 0 : 5;\n}\nconsole.log(fee(50));\n```",
  ],
])("%s is read, and the file keeps its mark and line endings", (_name, reply) => {
  expect(read(reply)).toEqual({ "src/fee.js": FILES["src/fee.js"]!.replace("> 50", ">= 50") });
});

test("a Python method goes back into its class, with the helper that it calls", () => {
  expect(
    read("In shop.py:\n```python\ndef base():\n    return 4\n\ndef fee(self, total):\n    return base()\n```"),
  ).toEqual({
    "shop.py": "def base():\n    return 4\n\nclass Shop:\n    def fee(self, total):\n        return base()\n",
  });
});

test("a line that the brief showed redacted is found, and keeps what it had", () => {
  const line = "  return total > [REDACTED] ? 0 : 5;";
  expect(read(`src/fee.js\n<<<<<<< SEARCH\n${line}\n=======\n  total++;\n${line}\n>>>>>>> REPLACE`)).toEqual({
    "src/fee.js": FILES["src/fee.js"]!.replace("  return", "  total++;\r\n  return"),
  });
});

test("a new file is made only inside the project, and old lines that are not there are named", () => {
  const create = (file: string) => read(`${file}\n<<<<<<< SEARCH\n=======\nnew\n>>>>>>> REPLACE`);
  expect([create("src/new.js"), create("../out.js")]).toEqual([{ "src/new.js": "new\n" }, expect.any(String)]);
  for (const file of [".git/hooks/a.sh", "shop.py/a.py"])
    expect(create(file)).toBe(`no patch can make a file at ${file}`);
  expect(read(`shop.py\n${BLOCK}`)).toMatch(/not in shop\.py[^]*total > 50/);
});

test("any lines that stand once are replaced, and nothing else is", () => {
  const random = seeded(9);
  for (let round = 0; round < 300; round++) {
    const lines = Array.from({ length: 1 + random() * 8 }, (_, at) => `${" ".repeat(random() * 5)}line ${at} $&`);
    const newline = random() < 0.5 ? "\n" : "\r\n";
    const start = Math.floor(random() * lines.length);
    const count = 1 + Math.floor(random() * (lines.length - start));
    const end = lines.length > 1 && random() < 0.5 ? "" : newline;
    const after = replaced(lines.join(newline) + end, `${lines.slice(start, start + count).join("\n")}\n`, "a $&\nb\n");
    expect(after).toBe(lines.toSpliced(start, count, "a $&", "b").join(newline) + end);
  }
  expect(replaced("a\na\n", "a\n", "b\n")).toBeNull();
});
