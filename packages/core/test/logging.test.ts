import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { REDACTED, setupLogging } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "dbg-logging-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("writes JSON lines at its level, with no secret in a message, field, binding or error", () => {
  const secret = "FAKE0".repeat(3);
  vi.stubEnv("SHOP_TOKEN", secret);
  const output = join(folder, "new", "app.log");
  const log = setupLogging({ level: "info", format: "json", output });
  vi.unstubAllEnvs();

  log.debug("too quiet");
  log.child({ via: secret }).error({ err: new Error(secret), user: { password: "fake" } }, 'sent "%s"', secret);

  const text = readFileSync(output, "utf8");
  expect(text).not.toContain(secret);
  expect(JSON.parse(text)).toMatchObject({ msg: `sent "${REDACTED}"`, user: { password: REDACTED } });
});

test("says which setting it cannot use", () => {
  expect(() => setupLogging({ level: "loud" as "info" })).toThrow('"loud" is not a log level.');
  expect(() => setupLogging({ output: folder })).toThrow(expect.objectContaining({ code: "log_unwritable" }));
});
