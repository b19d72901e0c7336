import fs from "node:fs";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { dbg } from "../support/cli.js";

function pipeIn(chunks: Buffer[], isTTY = false): void {
  const stream = Object.assign(Readable.from(chunks), { isTTY }) as unknown as typeof process.stdin;
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(stream);
  onTestFinished(() => stdin.mockRestore());
}

const ERROR = '{\r\n"status": 429, "headers": { "Retry-After": "2" }\r\n}\r\n';

test.each([
  ["UTF-8", Buffer.from(ERROR)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${ERROR}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${ERROR}`, "utf16le")],
  ["UTF-16LE without a mark", Buffer.from(ERROR, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${ERROR}`, "utf16le").swap16()],
])("reads a JSON error from stdin in %s", async (_, bytes) => {
  pipeIn([bytes.subarray(0, 1), bytes.subarray(1)]);
  const { json, status } = (await dbg(["classify", "--json"])) as { json: unknown; status: number };
  expect(json).toEqual({ schemaVersion: 1, type: "RATE_LIMIT", retryable: true, retryAfterMs: 2000, rule: "http:429" });
  expect(status).toBe(0);
});

test("finds the error at the end of a very long log", async () => {
  const bytes = Buffer.from(`${"fine\n".repeat(500_000)}write EPIPE`, "utf16le");
  pipeIn([bytes.subarray(0, 1_000_001), bytes.subarray(1_000_001)]);
  expect((await dbg(["classify", "-"])).stdout).toContain("NETWORK");
});

test("takes a message that was not quoted", async () => {
  expect((await dbg(["classify", "--json", "permission", "denied"])).json).toMatchObject({
    type: "PERMISSION",
    retryAfterMs: null,
  });
});

test.each([true, false])("asks for an error when there is none (terminal: %s)", async (isTTY) => {
  pipeIn([Buffer.from(isTTY ? "never read" : " \n")], isTTY);
  expect(await dbg(["classify", "--json"])).toMatchObject({ status: 2, json: { error: { code: "usage" } } });
});

test("prints what the manual shows", async () => {
  const page = fs.readFileSync(new URL("../../../../docs/classify.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/^\$ dbg classify (["'])(.*)\1\n(.*\n)/gm)];
  expect(examples).not.toEqual([]);
  for (const [, , message = "", stdout] of examples)
    expect(await dbg(["classify", message])).toMatchObject({ status: 0, stdout });
});
