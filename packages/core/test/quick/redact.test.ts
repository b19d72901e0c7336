import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { REDACTED, redactText, secretValues } from "../../src/index.js";

const fake = (length: number): string => "FAKE0".repeat(length).slice(0, length);
const base64 = (text: string): string => Buffer.from(text).toString("base64");

test.each([
  ["postgres://app:§@db/shop", `${fake(5)}@${fake(5)}`],
  ["redis://:§@cache", fake(5)],
  ["Authorization: Bearer §", "fakefake"],
  ['headers.set("x", "Bearer §")', fake(12)],
  ["sent Basic § twice", base64("fake:fake")],
  ["id § used", `AKIA${fake(16)}`],
  ["§", `ghp_${fake(36)}`],
  ["'§'", `sk-${fake(40)}`],
  ["§", `xoxb-${fake(20)}`],
  ["§", `eyJ${fake(10)}.eyJ${fake(10)}.${fake(10)}`],
  ["password=§", "fake"],
  ["GET /in?user=ann&password=§&next=1", "fake"],
  ["mysql --password=§ shop", "fake!"],
  ["export API_TOKEN=§", "fakefake"],
  ["//registry/:_authToken=§", fake(9)],
  ["  password: §", fake(8)],
  ['{"apiKey":"§","id":1}', "fakefake"],
  ['{\\"password\\":\\"§\\"}', "fakefake"],
  ["const clientSecret = '§';", "fake fake"],
  ['const password: string = "§";', "fakefake"],
  ['const token = "§";', fake(12)],
])("hides the secret in %s", (template, secret) => {
  expect(redactText(template.replace("§", secret))).toBe(template.replace("§", REDACTED));
});

test.each([
  "const token = tokens[i];",
  "password: user.password,",
  "login({ password: password1, secret: sha256 });",
  "login(password=password, token=next_token)",
  "connect(password=pw, user=name)",
  "token=tokens[i++];secret=load()",
  'if (token === "eof" || password == "") return;',
  'const type = shown ? "password" : "text";',
  'let token = "(";',
  '{ token: "identifier", credentials: "include" }',
  'errors.password = "Password is required";',
  "function check(password: string, secret: Uint8Array) {",
  "const header = `Bearer ${token}`;",
  "`postgres://${user}:${password}@${host}`",
  "<Login password={value} />",
  "const secret = await vault.read(name);",
  "tokens.map(token => token.text)",
  "maxTokens: 100000, pass: 12",
  "Basic arithmetic works for the bearer of bad news",
  "http://localhost:3000/@scope/name",
  'class="task-list-item-with-a-long-name-2"',
  `if (pem.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) {\n  return parsePrivateKeyFromEnvelope(pem);\n}`,
])("leaves ordinary code as it is: %s", (code) => {
  expect(redactText(code)).toBe(code);
});

test("hides a private key line by line, whole, cut off or inside JSON", () => {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const pem = privateKey.export({ type: "pkcs8", format: "pem" }).toString().trim();
  const lines = pem.split("\n");
  const hidden = lines.map((line) => (line.startsWith("-----") ? line : REDACTED));

  expect(redactText(pem)).toBe(hidden.join("\n"));
  expect(redactText(lines.slice(0, 3).join("\r\n"))).toBe(hidden.slice(0, 3).join("\r\n"));
  expect(redactText(lines.slice(2).join("\n"))).toBe(hidden.slice(2).join("\n"));
  expect(redactText(JSON.stringify(pem))).toBe(JSON.stringify(hidden.join("\n")));
});

test("hides given secrets that overlap, or are escaped for JSON or a URL", () => {
  expect(redactText("<fake-one-two>", ["fake-one", "one-two", ""])).toBe(`<${REDACTED}>`);
  expect(redactText('fake\\"$& fake%22%24%26', ['fake"$&'])).toBe(`${REDACTED} ${REDACTED}`);
});

test("never shows a given secret, and keeps every line break", () => {
  const piece = fc.constantFrom("password", "=", ": ", '"', "\n", "\r\n", " ", "Bearer ", "x://u:", "@", "\\", fake(9));
  const text = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(""));
  const property = fc.property(text, text, text, (head, middle, tail) => {
    const secret = `q${middle}q`;
    const redacted = redactText(head + secret + tail, [secret]);
    expect(redacted).not.toContain(secret);
    expect(redacted.match(/[\r\n]/g)).toEqual((head + secret + tail).match(/[\r\n]/g));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["a", " ", "password=", 'token="', "token=a.b(", "://a:", "eyJ-", "sk-", "Bearer ", 'secret:"\\\\\\'])(
  "finishes on a long run of %j",
  (piece) => {
    expect(() => redactText(piece.repeat(2e5 / piece.length))).not.toThrow();
  },
);

test("picks secrets by name, without short, trivial or everyday values", () => {
  const values = secretValues({
    DB_PASSWORD: `${fake(8)}1`,
    npm_config__authToken: `${fake(8)}2`,
    STRIPE_KEY: `${fake(8)}3`,
    DATABASE_URL: `postgres://app:${fake(8)}4@db/shop`,
    PWD: "/home/ann/shop",
    OLDPWD: "/home/ann/shop",
    SSH_AUTH_SOCK: "/run/agent.sock",
    GIT_AUTHOR_NAME: "Ann Example",
    GIT_ASKPASS: "/usr/bin/askpass",
    PASSWORD_FILE: "/run/secrets/db",
    SORT_KEY: "createdAt",
    TOKENIZERS_PARALLELISM: "whatever",
    SHORT_TOKEN: "abc",
    ADMIN_PASSWORD: "password",
    EMPTY_SECRET: undefined,
  });
  expect(values).toEqual([1, 2, 3, 4].map((n) => fake(8) + n));
});

test("the start of a known secret that was cut short is hidden too", () => {
  const secret = ["made", "up", "value", "0815"].join("-");
  expect(redactText(`x = '${secret.slice(0, 9)}...`, [secret])).toBe("x = '[REDACTED]...");
  expect(redactText("made-up stories", [secret])).toBe("made-up stories");
});
