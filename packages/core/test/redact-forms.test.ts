import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { REDACTED, redactText, redactValue, secretsInText, secretValues, setupLogging } from "../src/index.js";

const WORD = "fake0word9x";
const SEEDED = { seed: 1, numRuns: 200 };

function logged(texts: string[], secrets: string[] = []): string[] {
  const lines: string[] = [];
  const log = setupLogging({ output: { write: (line: string) => void lines.push(line) }, redact: { secrets } });
  for (const text of texts) log.info(text);
  return lines.map((line) => (JSON.parse(line) as { msg: string }).msg);
}

const ENCODINGS: ((text: string) => string)[] = [
  (text) => Buffer.from(text).toString("base64"),
  (text) => Buffer.from(text).toString("base64url"),
  (text) => Buffer.from(text).toString("hex"),
  (text) => Buffer.from(text).toString("hex").toUpperCase(),
  (text) => inspect(Buffer.from(text)),
  (text) => encodeURIComponent(text),
  (text) => encodeURI(text),
  (text) => new URLSearchParams({ q: text }).toString(),
  (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&"),
  (text) => encodeURIComponent(Buffer.from(text).toString("base64")),
  (text) => JSON.stringify(text),
];

test("a known secret is hidden in every encoding, whatever stands around it", () => {
  const secret = fc.stringMatching(/^k7[a-zA-Z0-9+/?>~&é" ]{10,24}9z$/);
  const around = fc.stringMatching(/^[a-z:]{0,5}$/);
  const property = fc.property(secret, around, around, fc.constantFrom(...ENCODINGS), (value, head, tail, encode) => {
    const encoded = encode(head + value + tail);
    const middle = encoded.slice(encoded.length / 2 - 4, encoded.length / 2 + 4);
    for (const shown of [redactText(`sent ${encoded} twice`, [value]), ...logged([`sent ${encoded} twice`], [value])]) {
      expect(shown).toMatch(/^sent .*\[REDACTED].* twice$/);
      expect(shown).not.toContain(middle);
    }
  });
  fc.assert(property, SEEDED);
});

test("any twelve characters of a secret are hidden, encoded or not", () => {
  const secret = fc.stringMatching(/^(?:[a-zA-Z]{2,5}[0-9]){10}$/);
  const encoding = fc.constantFrom((text: string) => text, ...ENCODINGS.slice(0, 4));
  const property = fc.property(secret, fc.nat(18), encoding, (value, start, encode) => {
    const text = `x = '${encode(value.slice(start, start + 12))}'`;
    expect([redactText(text, [value]), ...logged([text], [value])]).toEqual(Array(2).fill(`x = '${REDACTED}'`));
  });
  fc.assert(property, SEEDED);
});

test("both ends of a secret that was cut in the middle are hidden", () => {
  expect(redactText("assert 'fake0w...word9x' == 1", [`${WORD}-${WORD}`])).toBe(
    `assert '${REDACTED}...${REDACTED}' == 1`,
  );
});

test("a secret is hidden in a list of its bytes", () => {
  expect(redactText(`[ ${Buffer.from(WORD).subarray(0, 8).join(", ")}, ... ]`, [WORD])).toMatch(/^\[ \[REDACTED]\D*$/);
});

test("the words and the server in a secret stay readable elsewhere", () => {
  const text = "development uses authentication at https://hooks.example.com/docs";
  expect(redactText(text, ["development-authentication-2024", `https://hooks.example.com/${WORD}`])).toBe(text);
});

const CONNECTIONS: [template: string, written?: string, meant?: string][] = [
  ["Server=db;Pwd=§"],
  ["cannot open Server=db;Uid=sa;PWD=§ after 3 tries"],
  ["Pwd=§;Server=db"],
  ["Data Source = db; User ID = sa; Password = §; Encrypt = true"],
  ["Server=db;Password=§;Encrypt=true", "fake word&9,x"],
  ["Server=db;Password=§", "$fake(word9)"],
  ["Driver={ODBC Driver 18};Server=db;PWD={§};Encrypt=yes", "fake;}}word9", "fake;}word9"],
  ['Server=db;Password="§";', 'fake;""word9', 'fake;"word9'],
  ["Server=db;Password='§'", "fake; word9"],
  ['{"dsn":"Server=db;Password=\\"§\\""}', "fake;word9"],
  ["jdbc:sqlserver://db:1433;databaseName=shop;password=§;encrypt=true"],
  ["jdbc:mysql://db/shop?user=app&password=§&ssl=true"],
  ["jdbc:oracle:thin:app/§@db:1521:orcl"],
  ["host=db user=app password=§ dbname=shop", "fake;word&9"],
  ["host=db password='§'", "fake \\'word9", "fake 'word9"],
  ["host = db password = § dbname = shop"],
  ["postgres://app:§@db/shop", "fake%40word9", "fake@word9"],
  ["mongodb+srv://app:§@db.example/shop", "$fake0word9"],
  ["app:§@tcp(db:3306)/shop", "fake@word/9"],
  ["app:§@/shop"],
  ["app:§@db:5432/shop"],
  ["app/§@//db:1521/orcl"],
  ["app/§@orcl"],
  ["sqlplus app/§@orcl", "fakeword"],
  ["cache:6380,password=§,ssl=True"],
  ["DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=§;EndpointSuffix=example", "fake+0/word9=="],
  ["Endpoint=sb://shop.example/;SharedAccessKeyName=root;SharedAccessKey=§", "fake+0/word9="],
];

test.each(CONNECTIONS)("hides the password of %s, there and alone", (template, written = WORD, meant = written) => {
  const text = template.replace("§", () => written);
  const hidden = template.replace("§", REDACTED);
  expect(redactText(`${meant}\n${text}`)).toBe(`${REDACTED}\n${hidden}`);
  expect(logged([text, `tried ${meant}`])).toEqual([hidden, `tried ${REDACTED}`]);
  expect(redactValue({ said: meant, text })).toEqual({ said: REDACTED, text: hidden });
  expect(secretValues({ DATABASE: text })).toContain(meant);
  expect(secretsInText(text)).toContain(meant);
});

test.each(["'Server=db;Pwd={§...", "'postgres://app:§...", "['Pwd=§']"])(
  "hides the password in the piece %s",
  (text) => {
    expect(redactText(text.replace("§", WORD))).toBe(text.replace("§", REDACTED));
  },
);

test.each(ENCODINGS)("hides an unknown secret that shows once it is decoded (%#)", (encode) => {
  for (const text of [`Server=db;Pwd=${WORD}`, `ghp_${"FAKE0".repeat(7)}`]) {
    expect([redactText(encode(text)), ...logged([encode(text)])]).toEqual(
      Array(2).fill(expect.stringContaining(REDACTED)),
    );
  }
});

test.each([
  "token: expires",
  "token: expires-after-60s",
  "password: sha256 is used",
  "tests/test_login.py::TestPassword::test_rejects_a_short_one_2 FAILED",
  "--- PASS: test_refreshes_an_expired_session",
  '"pass": ["adds-2-items"]',
  "Authorization: Bearer header is required",
  "Bearer authentication-scheme is accepted",
  "uses: actions/checkout@v4",
  "@scope/name2x@1.2.3 node_modules/.pnpm/base64-js@1.5.1 library/node@sha256:0123 ann/shop@feature",
  "mailto:ann1984@shop.example from:ann1984@shop.example git@github.com:ann/shop.git",
  "USER=ann PWD=/home/ann/shop",
  "pwd = os.getcwd()",
  'dsn.split("password=")[1].split("x")',
  "/Server=(.*);Pwd=([^;]+)/.exec(dsn);",
  'f"Server={host};Pwd={db_password}"',
  '"Server=db;Pwd=" + password + ";"',
  "`Server=${host};Pwd=${password}`",
  '"host=%s password=%s" % (host, password)',
  "connect(host=host, password=pw)",
  "user = a; password = b;",
  "commit 8b6fb4f0978857b5491274d7724c595022c01234 aGVsbG8gd29ybGQsIGhlbGxvIHdvcmxk",
])("leaves what is no secret: %s", (text) => {
  expect(redactText(text)).toBe(text);
});

test("a title keeps its words, and loses its secrets", () => {
  const titles = ['rejects password="abc"', "--token expires", "secret=empty is refused"];
  const text = titles.map((title) => `not ok - ${title}`).join("\n");
  expect(redactText(text, [], titles)).toBe(text);
  expect(redactText(`password=${WORD} works`, [], [`password=${WORD} works`])).toBe(`password=${REDACTED} works`);
  expect(redactText("password=admin", [], ["admin"])).toBe(`password=${REDACTED}`);
});

test("a secret's name does not make a secret of a path, an address or a choice", () => {
  const variables = {
    GOOGLE_APPLICATION_CREDENTIALS: "/home/ann/shop/key.json",
    PROXY_AUTH: "kerberos",
    TOKEN: "identifier",
    CACHE_KEY: "orders-v2",
    POSTGRES_PASSWORD: "postgres",
    DATABASE_URL: "postgres://checkout:checkout@db/checkout",
    API_TOKEN: "${OTHER_TOKEN}",
  };
  expect(secretValues(variables)).toEqual([]);
});

test.each(["a:b@", "a/", "Server=a;Pwd=", "host=a ", "password='", "%41", "QUFB", "41 ", WORD])(
  "finishes on a long run of %j",
  (piece) => {
    expect(() => redactText(piece.repeat(5e4 / piece.length), [WORD])).not.toThrow();
  },
);
