import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { IncomingMessage } from "node:http";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { afterAll, expect, test, vi } from "vitest";
import { REDACTED, redactText, setupLogging, withLogContext, type Logger, type LoggingOptions } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "dbg-logging-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SECRET = "FAKE0".repeat(3);

function written(use: (log: Logger) => void, options: LoggingOptions = {}): string {
  let text = "";
  use(setupLogging({ ...options, output: { write: (line) => (text += line) } }));
  return text;
}

function logged(use: (log: Logger) => void, options?: LoggingOptions): Record<string, unknown> {
  return JSON.parse(written(use, options)) as Record<string, unknown>;
}

function picker(seed: number): <T>(choices: readonly T[]) => T {
  return <T>(choices: readonly T[]): T => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((seed / 2 ** 32) * choices.length)] as T;
  };
}

test("writes JSON lines at its level, with no secret in a message, field, binding or error", () => {
  vi.stubEnv("SHOP_TOKEN", SECRET);
  const output = join(folder, "new", "app.log");
  const log = setupLogging({ level: "info", format: "json", output, name: "shop" });
  vi.unstubAllEnvs();

  log.debug("too quiet");
  log.child({ via: SECRET }).error({ err: new Error(SECRET), user: { password: "fake" } }, 'sent "%s"', SECRET);

  const text = readFileSync(output, "utf8");
  expect(text).not.toContain(SECRET);
  expect(JSON.parse(text)).toMatchObject({ name: "shop", msg: `sent "${REDACTED}"`, user: { password: REDACTED } });
});

test.each([
  [{ level: "loud" }, 'level must be one of trace, debug, info, warn, error, fatal, silent, got "loud"'],
  [{ format: "xml" }, "format must be"],
  [{ output: 3 }, "output must be"],
  [{ levle: "info" }, "levle is not an option"],
  [{ redact: ["a"] }, "redact must be"],
  [{ redact: { keys: ["*.a"] } }, "redact.keys must be"],
  [{ redact: { secrets: SECRET } }, "redact.secrets must be a list of strings that are not empty."],
  [{ output: folder }, "Cannot write the log"],
])("says which setting it cannot use: %#", (options, message) => {
  expect(() => setupLogging(options as LoggingOptions)).toThrow(message);
});

test.each(["api_key", "X-Api-Key", "accessToken", "ACCESSKEY", "pAsSwOrD", "Set-Cookie", "db.pass", "pwd", "AUTH"])(
  "hides the field %s, whatever it holds",
  (key) => {
    const record = logged((log) => log.info({ [key]: 1234, a: [{ [key]: { b: SECRET } }] }));
    expect(record).toMatchObject({ [key]: REDACTED, a: [{ [key]: REDACTED }] });
  },
);

test("keeps fields that only resemble secrets, and flags", () => {
  const fields = { tokenCount: 3, author: "ann", maxTokens: 9, bypass: "a", key: "b", PWD: "/a", hasPassword: true };
  expect(logged((log) => log.info(fields))).toMatchObject(fields);
});

test.each([
  "password: §",
  "GET /a?token=§&page=2",
  "GET /a?X-Amz-Signature=§",
  "Cookie: §",
  '{"api_key":"§"}',
  "date_of_birth=§",
  "redis://:§@cache",
])("hides the secret in the text %s", (text) => {
  const record = logged((log) => log.info(text.replace("§", "fakefake")), { redact: { keys: ["dateOfBirth"] } });
  expect(record.msg).toBe(text.replace("§", REDACTED));
});

test.each(["Unexpected token: }", "exit code=1", "at C:\\a\\b.js:1:2", "task-force \ud800"])(
  "keeps the text %j",
  (text) => {
    expect(logged((log) => log.info(text)).msg).toBe(text);
  },
);

test("the quick look at a text misses nothing that redactText finds", () => {
  const prefixes = [
    "ghp_",
    "github_pat_",
    "glpat-",
    "npm_",
    "hf_",
    "pypi-AgE",
    "sk-",
    "sk_live_",
    "rk_test_",
    "whsec_",
  ];
  const names = [
    "DB_PWD",
    "GH_PAT",
    "ROLE_KEY_2",
    "secret_key_base",
    "WEBHOOK_URL",
    "passphrase",
    "auth",
    "credentials",
  ];
  const body = "FAKE0".repeat(9);
  const texts = [
    ...[...prefixes, "xoxb-", "AIza", "bearer ", "Authorization: Token ", "hooks.slack.com/services/"].map(
      (p) => p + body,
    ),
    ...names.flatMap((name) => [`${name}=${body}`, `\\"${name}\\": \\"${body}\\"`, `${name}: string = "${body}"`]),
    `AKIA${body.slice(0, 16)}`,
    `eyJ${body}.eyJ${body}.${body}`,
    `SG.${body.slice(0, 22)}.${body.slice(0, 43)}`,
    `Basic ${btoa("fake:fake")}`,
    `-----BEGIN ${"PRIVATE"} KEY-----\n${body}`,
  ];
  for (const text of texts) {
    expect(redactText(text)).not.toBe(text);
    expect(logged((log) => log.info(text)).msg, text).toContain(REDACTED);
  }
});

test("no secret gets out of any nesting, by any way of logging it, and the line is JSON", () => {
  class Account {
    constructor(readonly held: unknown) {}
  }
  const added = `fake"${"\\é".repeat(3)}FAKE0`;
  const leaves = [
    { Password: SECRET },
    { "my-pin": SECRET },
    { name: "DB_PASSWORD", value: SECRET },
    { [added]: 1 },
    [["x-api-key", SECRET]],
    `said ${added}`,
    new Headers({ authorization: SECRET }),
    new Map([["token", SECRET]]),
    new URL(`https://ann:${SECRET}@shop.example/?access_token=${SECRET}`),
    new URLSearchParams([
      ["secret", SECRET],
      ["secret", SECRET],
    ]),
    new Request("https://shop.example", { headers: { cookie: SECRET } }),
    Object.assign(new IncomingMessage(new Socket()), { rawHeaders: ["Cookie", SECRET], headers: { cookie: SECRET } }),
    Buffer.from(SECRET),
  ];
  const nests: ((held: unknown) => object)[] = [
    (held) => Object.freeze({ held, big: 1n }),
    (held) => Object.freeze([undefined, held]),
    (held) => new Account(held),
    (held) => new Map([[{}, held]]),
    (held) => new Set([held]),
    (held) => ({ toJSON: () => ({ held }) }),
    (held) => Object.assign(Object.create(null) as object, { held }),
    (cause) => new Error("outer", { cause }),
    (held) => new AggregateError([held]),
  ];
  const ways: ((log: Logger, value: object) => void)[] = [
    (log, value) => log.info(value),
    (log, value) => log.info({ err: value }),
    (log, value) => log.info("got %j", value),
    (log, value) => log.child({ a: 1 }).child({ value }).info("bound"),
    (log, value) => log.child({}, { redact: ["a.b"] }).info({ value }, "got %o", value),
    (log, value) => withLogContext({ value }, () => log.info("within")),
  ];
  for (let seed = 1; seed <= 400; seed++) {
    const pick = picker(seed * 7919);
    let value = pick(nests)(pick(leaves));
    for (let depth = pick([0, 1, 3, 9]); depth > 0; depth--) value = pick(nests)(value);
    const text = written((log) => pick(ways)(log, value), { redact: { keys: ["myPin"], secrets: [added] } });
    expect(/.{0,80}(?:FAKE0|Unreadable|could not)/.exec(text)?.[0], `seed ${seed}`).toBeUndefined();
    expect(text, `seed ${seed}`).toMatch(/REDACTED|bytes/);
    expect(() => JSON.parse(text) as unknown).not.toThrow();
  }
});

test("data with no secret is written as JSON.stringify writes it", () => {
  const pick = picker(7);
  const strings = ["", "a", '"', "\\", "\n", "\0", "\udc00", "😀", "constructor", "toJSON", "__proto__", "7"];
  const make = (depth: number): unknown => {
    const some = (): unknown[] => Array.from({ length: pick([0, 1, 2, 4]) }, () => make(depth - 1));
    if (depth === 0)
      return pick([...strings, -0, 1e21, 0.1, NaN, null, undefined, true, new Date(0), Symbol(), () => 1]);
    return pick([true, false]) ? some() : Object.fromEntries(some().map((value) => [pick(strings), value]));
  };
  for (let round = 0; round < 300; round++) {
    const data = make(3);
    expect(written((log) => log.info({ data }))).toContain(`"data":${JSON.stringify(data)}}`);
  }
});

test("marks a cycle, writes a shared object twice, and changes neither", () => {
  const shared = { token: SECRET };
  const data: Record<string, unknown> = { a: shared, b: shared, big: 2n ** 64n };
  data.self = data;
  const before = structuredClone(data);
  const hidden = { token: REDACTED };
  expect(logged((log) => log.info({ data })).data).toEqual({
    a: hidden,
    b: hidden,
    big: `${2n ** 64n}`,
    self: "[Circular]",
  });
  expect(data).toEqual(before);
});

test("writes a line for values that cannot be read, or have no end", () => {
  const fail = (): never => {
    throw new Error("no");
  };
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const endless = (): object => ({ toJSON: () => ({ next: endless() }) });
  const mesh: object[] = [];
  for (let n = 0; n < 14; n++) mesh.push({ peers: mesh.slice(), all: mesh });
  const getter = Object.defineProperty({}, "a", { get: fail, enumerable: true });
  for (const value of [revoked.proxy, getter, { toJSON: fail }, endless(), mesh, Object.create(null) as object]) {
    expect(logged((log) => log.info({ value }))).toHaveProperty("value");
    expect(logged((log) => log.info(value))).toHaveProperty("level");
    expect(logged((log) => log.info("%s", value as never))).toHaveProperty("msg");
  }
});

test("an error under any key has its class, fields, causes and classification", () => {
  class CartError extends Error {}
  const refused = Object.assign(new Error("connect ECONNREFUSED"), { code: "ECONNREFUSED" });
  const error = new CartError("no cart", { cause: new AggregateError([refused], "all failed") });
  const expected = {
    type: "CartError",
    stack: error.stack,
    cause: { type: "AggregateError", errors: [{ code: "ECONNREFUSED" }] },
    classification: { type: "NETWORK", retryable: true },
  };
  expect(logged((log) => log.error(error))).toMatchObject({ msg: "no cart", err: expected });
  expect(logged((log) => log.error({ a: { b: error } }))).toMatchObject({ a: { b: expected } });
  expect(logged((log) => log.error(runInNewContext("new RangeError('far')")))).toMatchObject({
    err: { type: "RangeError" },
  });
});

test("a stack whose frames were seen before is still searched, and so are its frames", () => {
  const frames = "\n    at f (a.js:1:1)".repeat(10);
  const stacks = ["a", "b", `token=${SECRET}`].map((message) => `Error: ${message}${frames}`);
  stacks.push(`Error: a${frames}\n    at f (https://ann:${SECRET}@shop.example/a.js:1:1)`);
  expect(logged((log) => log.info({ stacks })).stacks).toEqual(stacks.map((stack) => stack.replace(SECRET, REDACTED)));
});

test("a child keeps pino's options, and what its serializers give is redacted", () => {
  const record = logged((log) => {
    const serializers = { user: (user: Map<string, string>) => ({ id: user.get("id"), token: SECRET, city: "Leeds" }) };
    const child = log.child(
      { auth: SECRET },
      { level: "debug", msgPrefix: "db: ", serializers, redact: ["user.city"] },
    );
    child.setBindings({ secret: SECRET });
    expect(child.bindings()).toEqual({ auth: REDACTED, secret: REDACTED });
    child.debug({ user: new Map([["id", "7"]]) }, "hello");
  });
  expect(record).toMatchObject({ msg: "db: hello", user: { id: "7", token: REDACTED, city: "[Redacted]" } });
});

test("each async call keeps its own context, which nests and ends with it", async () => {
  const records: unknown[] = [];
  const log = setupLogging({ output: { write: (line) => records.push(JSON.parse(line)) } });
  const serve = (id: number): Promise<void> =>
    withLogContext({ id, step: "outer" }, async () => {
      await sleep(id);
      withLogContext({ step: "inner" }, () => log.info({ expected: id }));
    });
  await Promise.all([serve(5), serve(1)]);
  log.info("after");
  for (const id of [1, 5]) expect(records).toContainEqual(expect.objectContaining({ id, expected: id, step: "inner" }));
  expect(records[2]).not.toHaveProperty("id");
});

test("the human format shows fields and causes, and lets no text pass for a record or move the cursor", () => {
  const err = new Error("outer", { cause: new TypeError("inner") });
  const text = written((log) => log.warn({ n: 1, token: SECRET, err }, "a\n\x1b[2Jb"), {
    format: "human",
    name: "shop",
  });
  expect(text).toMatch(/^[\d:.]{12} WARN {2}shop: a\n {4}\\u001b\[2Jb n=1 token=\[REDACTED]\n {4}err: Error: outer \(/);
  expect(text).toContain("\n    caused by: TypeError: inner\n        at ");
});

test.runIf(existsSync("/dev/full"))("a full disk gives one warning and no exception", () => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const log = setupLogging({ output: "/dev/full" });
  log.info("one");
  log.error("two");
  log.fatal("three");
  expect(warning).toHaveBeenCalledOnce();
  warning.mockRestore();
});

test("loads pino only for a logger, tracks no promise before a context is used, and loses nothing at exit", () => {
  const output = join(folder, "exit.log");
  const script = `
    const { setupLogging } = require(process.argv[1]);
    const hadPino = Object.keys(require.cache).some((file) => file.endsWith("pino.js"));
    const log = setupLogging({ output: process.argv[2] });
    for (let n = 0; n < 500; n++) log.info({ n });
    log.info({ hadPino, marks: Object.getOwnPropertySymbols(Promise.resolve()).length });
    process.exit(0);`;
  const built = fileURLToPath(new URL("../dist/index.cjs", import.meta.url));
  expect(spawnSync(process.execPath, ["-e", script, built, output], { encoding: "utf8" }).stderr).toBe("");
  const lines = readFileSync(output, "utf8").trim().split("\n");
  expect(lines).toHaveLength(501);
  expect(JSON.parse(lines[500] ?? "")).toMatchObject({ hadPino: false, marks: 0 });
});
