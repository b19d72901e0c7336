import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { newToken } from "../src/index.js";
import { CLI, clientOf, errorLines, eventually, folderWith, serve, SHOP } from "./support/service.js";

const withSettings = (settings: object): string => folderWith({ ...SHOP, "dbg.service.json": settings });

test("logs in any form become a pattern and a proposal at once, and a resend counts for nothing", async () => {
  const root = withSettings({ limits: { bodyBytes: 20_000, decompressedBytes: 50_000 } });
  fs.writeFileSync(path.join(root, ".env"), "SHOP_SECRET=hunter2-of-no-shape\n");
  const { get, post, stop } = await serve(root);
  const lines = errorLines(2);
  const record = JSON.parse(errorLines(1));
  const secret = errorLines(1).replaceAll("(reading", "hunter2-of-no-shape password=hunter2hunter2 (reading");

  expect(await post("/v1/logs", lines)).toMatchObject({ http: 200, records: 2, duplicate: false });
  expect(await post("/v1/logs", gzipSync(lines), { "content-encoding": "gzip" })).toMatchObject({ duplicate: true });
  await post("/v1/projects/shop/v1/logs", JSON.stringify([record], null, 2), { "idempotency-key": "k" });
  await post("/v1/logs", Buffer.from(`\uFEFF${errorLines(1).replace("\n", "\r\n")}`, "utf16le"));
  await post("/v1/logs", secret);
  expect(await post("/v1/logs", `${errorLines(1, { time: "2001-01-01T00:00:00Z" })}{"torn`)).toMatchObject({
    ...{ records: 1, outsideWindow: 1, skipped: 1 },
    partialSuccess: { rejectedLogRecords: 2 },
  });

  const refusals = [
    [409, "batch_conflict", errorLines(1), { "idempotency-key": "k" }],
    [400, "no_records", "hello"],
    [413, "too_large", errorLines(200)],
    [413, "too_large", gzipSync(lines.repeat(500)), { "content-encoding": "gzip" }],
    [400, "bad_encoding", gzipSync(lines).subarray(0, 30), { "content-encoding": "gzip" }],
    [400, "bad_encoding", lines, { "content-type": "application/x-protobuf" }],
    [415, "unsupported_type", lines, { "content-type": "application/grpc" }],
  ] as const;
  for (const [status, code, body, headers] of refusals)
    expect(await post("/v1/logs", body, headers)).toMatchObject({ http: status, error: { code } });

  await eventually(async () => expect((await get("/v1/projects")).projects).toMatchObject([{ errors: 5 }]));
  await eventually(async () => expect((await get("/v1/patterns")).patterns[0].proposal).not.toBeNull());
  const [pattern] = (await get("/v1/patterns")).patterns;
  expect(pattern).toMatchObject({ project: "shop", type: "recurring_error", agent: "api", count: 4 });
  expect(pattern.samples).toHaveLength(4);
  expect(await get(`/v1/proposals/${pattern.proposal}`)).toMatchObject({
    patterns: [pattern.id],
    record: { analysis: { location: { file: "last.js", line: 2 } } },
  });
  expect((await get("/metrics")).text).toContain('dbg_records_total{project="shop"} 6');

  expect(await stop()).toBe(0);
  for (const file of ["dbg.db", "dbg.db-wal"].map((name) => path.join(root, ".dbg", name)).filter(fs.existsSync))
    expect(fs.readFileSync(file).includes("hunter2")).toBe(false);
});

test("without tokens, no other site, name or proxy gets in, and every error has one form", async () => {
  const { get, post, url } = await serve(folderWith(SHOP));
  const statusWith = (headers: http.OutgoingHttpHeaders) =>
    new Promise((resolve) => http.get(`${url}/v1/proposals`, { headers }, (got) => resolve(got.resume().statusCode)));

  expect(await statusWith({ origin: url, "sec-fetch-site": "same-origin" })).toBe(200);
  for (const [name, value] of [
    ["origin", "https://other.example"],
    ["origin", "null"],
    ["origin", "http://127.0.0.1:1"],
    ["sec-fetch-site", "same-site"],
    ["host", "rebound.example"],
    ["host", "127.0.0.1.example"],
    ["x-forwarded-for", "192.0.2.1"],
  ])
    expect(await statusWith({ [name!]: value }), `${name}: ${value}`).toBe(403);

  const answers = await Promise.all([
    get("/v1/nothing"),
    get("/v1/proposals?limit=0"),
    get("/v1/proposals?cursor=x"),
    get("/v1/proposals?project=other"),
    get("/v1/proposals/%00"),
    get("/v1/proposals/%zz"),
    post("/v1/proposals/x/accept"),
    post("/v1/proposals/x/accept", "a=b", { "content-type": "application/x-www-form-urlencoded" }),
    post("/v1/proposals/x/accept", "{", { "content-type": "application/json" }),
    post("/v1/runs", { project: "shop", command: ["touch", "x"] }),
    post("/v1/runs", { project: "shop" }),
  ]);
  expect(answers.map(({ http: status, error }) => `${status} ${error.code}`)).toEqual([
    ...["404 not_found", "400 invalid_request", "400 bad_cursor", "404 unknown_project", "404 unknown_proposal"],
    ...["400 invalid_request", "404 unknown_proposal", "415 unsupported_type", "400 invalid_request"],
    ...["400 invalid_request", "409 no_command"],
  ]);

  const { paths } = await get("/openapi.json");
  const routes = Object.entries(paths).flatMap(([route, item]) =>
    Object.keys(item!).map((verb) => `${route} ${verb}\n`),
  );
  await expect(routes.sort().join("")).toMatchFileSnapshot("../../../tooling/api/routes.txt");
  const manual = fs.readFileSync(path.join(import.meta.dirname, "../../../docs/service.md"), "utf8");
  expect(paths["/v1/logs"].post.requestBody.content).toHaveProperty(["application/x-ndjson"]);
  expect(
    Object.keys(paths).filter((route) => !manual.includes(route.replace(/.*(?=\/(reject|rollback)$)/, ""))),
  ).toEqual([]);
});

test("a token has its rights, its projects and its rate, and nothing else", async () => {
  const shipper = newToken({ name: "shipper", rights: ["ingest"], projects: ["shop"] });
  const reader = newToken({ name: "ann", rights: ["read"] });
  const stranger = newToken({ name: "bob", rights: ["read", "approve", "ingest"], projects: ["blog"] });
  const root = withSettings({
    projects: { shop: {}, blog: { git: "missing.git" } },
    tokens: [shipper, reader, stranger].map(({ entry }) => entry),
    limits: { batchesPerMinute: 2 },
  });
  const server = await serve(root);
  const as = ({ token }: { token: string }) => clientOf(server.url, { authorization: `Bearer ${token}` });

  const open = await Promise.all(
    ["/healthz", "/", "/openapi.json", "/metrics", "/v1/proposals"].map((one) => server.get(one)),
  );
  expect(open.map((answer) => answer.http)).toEqual([200, 200, 200, 401, 401]);
  expect((await as({ token: reader.entry.sha256 }).get("/v1/session")).http).toBe(401);

  const sent = [];
  for (let count = 0; count < 3; count++) sent.push(await as(shipper).post("/v1/logs", errorLines(3)));
  expect(sent).toMatchObject([{ http: 200 }, { http: 200 }, { http: 429, error: { code: "rate_limited" } }]);
  expect(Number(sent[2].headers.get("retry-after"))).toBeGreaterThan(0);

  const id = await eventually(async () => (await as(reader).get("/v1/proposals")).proposals[0].id);
  expect((await as(shipper).get("/v1/proposals")).http).toBe(403);
  expect((await as(reader).post(`/v1/proposals/${id}/accept`)).http).toBe(403);
  expect((await as(reader).get("/v1/audit?search=refused")).entries).toMatchObject([
    { proposalId: id, title: expect.stringContaining("TypeError"), detail: expect.stringContaining("lacks the right") },
  ]);
  expect((await as(reader).post("/v1/projects/shop/logs", errorLines(1))).http).toBe(403);
  expect((await as(stranger).post(`/v1/proposals/${id}/accept`)).http).toBe(404);
  expect((await as(stranger).get("/metrics")).http).toBe(403);
  for (const list of ["proposals", "patterns", "audit"])
    expect((await as(stranger).get(`/v1/${list}`)).text).toContain(":[]");

  await as(stranger).post("/v1/logs", errorLines(3));
  await eventually(async () =>
    expect((await as(stranger).get("/v1/projects")).projects[0].notes[0]).toContain("missing.git"),
  );
  expect((await as(stranger).get("/v1/patterns")).patterns).toMatchObject([{ count: 3, proposal: null }]);
});

test.each([
  [{}, ["serve", "--host", "0.0.0.0"], "needs tokens"],
  [
    { projects: { shop: { comand: "x" } }, analyzeEvery: "soon" },
    ["serve"],
    /"comand".*analyzeEvery: expected a duration/,
  ],
  [{}, ["worker"], "needs PostgreSQL"],
])("refuses to start on %j with %j", (settings, args, message) => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: withSettings(settings),
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
