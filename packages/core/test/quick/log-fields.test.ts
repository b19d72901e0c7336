import { redactText, setupLogging, withLogContext, type Logger, type LoggingOptions } from "@dbg/core";
import { expect, test } from "vitest";

function written(use: (log: Logger) => void, options: LoggingOptions = {}): string {
  let text = "";
  use(setupLogging({ ...options, output: { write: (line: string) => (text += line) } }));
  return text;
}

const SECRET = "fakefake";

test.each([
  "postgres://app:§/a+b@db/shop",
  "https://app:a+b/§@host/",
  "amqp://app:12/§@host",
  "redis://app:%2F§@host",
  '{"x-api-key":["§"]}',
  '{"set-cookie":["a=1; Path=/","sid=§"]}',
  '{"credentials":{"key":"§"}}',
  JSON.stringify('{"credentials": {"keys": ["a]", "§"]}}'),
  "login --password § --verbose",
  "login --token '§'",
  "curl -s -u bob:§ https://host",
  "user%5Bpassword%5D=§&a=1",
  "next=%2Fin%3Faccess_token%3D§%26a%3D1",
  "<password>§</password>",
  '<wsse:Password Type="text">§</wsse:Password>',
])("hides the secret in %s", (template) => {
  const text = template.replace("§", SECRET);
  expect(redactText(text)).not.toContain(SECRET);
  expect(written((log) => log.info(text))).not.toContain(SECRET);
});

test.each([
  '"password": { "type": "string", "minLength": 8 }',
  '"credentials": [user, "basic"]',
  '.option("--token <value>", "--password is required")',
  "run(`login --password ${password}`)",
  "<Password>{value}</Password><Token>plus</Token>",
  "docker run -u 1000:1000 app",
  "http://localhost:8080/users/ann@shop.test",
  "http://[::1]:3000/@scope",
])("leaves code as it is: %s", (code) => {
  expect(redactText(code)).toBe(code);
});

test.each([
  { rawHeaders: ["Host", "shop", "Token", SECRET] },
  { headers: ["Accept", "*/*", "X-Api-Key", SECRET] },
  { argv: ["login", "--password", SECRET] },
  { otp: SECRET },
  { Key: "password", Value: SECRET },
  { list: [{ ParameterKey: "DbPassword", ParameterValue: SECRET }] },
])("hides the secret in the fields %j", (fields) => {
  expect(written((log) => log.info(fields))).not.toContain(SECRET);
});

test("writes each key once, and keeps the logger's own", () => {
  const line = written(
    (log) => {
      const child = log.child({ a: 1, b: 1, c: 1, msg: "bound" }).child({ a: 2 });
      withLogContext({ b: 2 }, () => child.error({ level: "gold", pid: 7, name: "Ann", c: 2 }, "hi"));
    },
    { name: "shop" },
  );
  const record: unknown = JSON.parse(line);
  expect(`${JSON.stringify(record)}\n`).toBe(line);
  expect(record).toMatchObject({ level: 50, pid: process.pid, name: "shop", msg: "hi", a: 2, b: 2, c: 2 });
  expect(record).toMatchObject({ _level: "gold", _pid: 7, _name: "Ann", _msg: "bound" });
});

test.each([undefined, "shop"])("the human format shows the caller's fields as fields, with the name %s", (name) => {
  const line = written((log) => log.info({ pid: 7, hostname: "db", name: "Ann" }, "hi"), { format: "human", name });
  expect(line).toContain(`INFO  ${name ? "shop: " : ""}hi pid=7 hostname=db name=Ann\n`);
});

test("keeps an error that follows the message", () => {
  const error = new Error("boom");
  const expected = { msg: "failed", err: { message: "boom" } };
  expect(JSON.parse(written((log) => log.error("failed", error as never)))).toMatchObject(expected);
  expect(JSON.parse(written((log) => log.error({ a: 1 }, "failed", error as never)))).toMatchObject({
    ...expected,
    a: 1,
  });
});
