import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, seeded } from "../../../tooling/test/support/project.js";
import { listCaptures, runDiagnostics, StateCapture } from "../src/index.js";

const read = (file: string) => JSON.parse(fs.readFileSync(file, "utf8"));

test("a capture is versioned, and holds no secret by name, by shape or from .env", () => {
  const { root } = folderWith({ ".env": "SHOP_TOKEN=from-the-env-file\n" });
  const state: Record<string, unknown> = {
    password: "hunter2",
    url: "postgres://app:s3cret-word@db/shop",
    note: "is from-the-env-file",
    born: "1970",
    items: new Set([1]),
  };
  state.self = state;
  const file = new StateCapture({ cwd: root, redact: { keys: ["born"] } }).capture(state, {
    error: new TypeError("x is not a function"),
  });
  expect(read(file)).toMatchObject({
    schemaVersion: 1,
    errorType: "BUG",
    state: { items: [1], self: "[Circular]" },
    truncated: false,
  });
  expect(fs.readFileSync(file, "utf8")).not.toMatch(/hunter2|s3cret|from-the-env|"1970/);
});

test("only the newest are kept, and a damaged one is named", async () => {
  const { root } = folderWith();
  const captures = new StateCapture({ cwd: root, name: "shop", maxCaptures: 3 });
  const files = ["a", "b", "c", "d", "e"].map((label) => captures.capture(null, { label, error: new Error("lost") }));
  fs.writeFileSync(files[3]!, "{");
  expect(listCaptures({ cwd: root })).toMatchObject({
    captures: [{ label: "e", message: "lost" }, { label: "c" }],
    unreadable: { length: 1 },
  });
  expect((await runDiagnostics("shop", { cwd: root })).checks.at(-1)).toMatchObject({
    check: "captures",
    status: "warn",
  });
  expect((await runDiagnostics("shoq", { cwd: root })).checks.at(-1)).toMatchObject({ check: "skill", status: "warn" });
});

test("any state fits its bound as valid JSON, and the error's message survives", () => {
  const random = seeded(11);
  const { root } = folderWith();
  const any = (depth: number): unknown => {
    const size = Math.floor(random() ** 3 * 30);
    if (depth === 0 || random() < 0.2) return "é😀".repeat(10 * size);
    const items = Array.from({ length: size }, () => any(depth - 1));
    return random() < 0.5 ? items : { ...items };
  };
  for (let round = 0; round < 40; round++) {
    const maxBytes = 4096 * (1 + (round % 8));
    const file = new StateCapture({ cwd: root, maxBytes }).capture(any(3), { error: new Error("the cause") });
    expect([fs.statSync(file).size <= maxBytes, read(file).error.message]).toEqual([true, "the cause"]);
  }
});

test.each([
  ["a throw", "setTimeout(() => { throw new Error('boom'); });", 1],
  ["a rejection", "Promise.reject(new Error('boom'));", 1],
  [
    "an error that the program handles",
    "process.on('uncaughtException', () => process.exit(9)); setTimeout(() => { throw new Error('boom'); });",
    9,
  ],
])("%s is captured, and the process ends as it would have", (_name, code, status) => {
  const library = JSON.stringify(path.join(import.meta.dirname, "../dist/index.cjs"));
  const project = folderWith({
    "main.js": `if (process.argv[2]) new (require(${library}).StateCapture)({ name: "job" }).install(() => { throw new Error("no state"); });\n${code}\n`,
  });
  const [plain, watched] = [[], ["on"]].map((args) =>
    spawnSync("node", ["main.js", ...args], { cwd: project.root, encoding: "utf8" }),
  );
  expect([watched!.status, watched!.stderr]).toEqual([status, plain!.stderr]);
  expect(listCaptures({ cwd: project.root }).captures).toMatchObject([{ name: "job", message: "boom" }]);
});
