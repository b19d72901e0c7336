import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { freePort, startPostgres, type Postgres } from "../../../tooling/test/support/postgres.js";
import { parseSettings } from "../src/index.js";
import {
  BUG,
  CLI,
  clientOf,
  errorLines,
  eventually,
  FIXED,
  folderWith,
  git,
  remoteWith,
  serve,
  SHOP,
  start,
} from "./support/service.js";

/** The manual's figure is for 20. */
const KILLS = Number(process.env.DBG_TEST_KILLS ?? 2);
const LONG = { timeout: KILLS * 60_000 };
const fix = { confidenceThreshold: 0 };

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

test("two servers analyse once, a worker mends, and of two people who accept, one pushes the branch", async () => {
  const remote = remoteWith({ ...SHOP, "test.js": `require("./built.js");\n${SHOP["test.js"]}` });
  const setup = 'test -z "$DBG_DATABASE_URL" && touch built.js';
  const shop = { git: remote, setup, command: ["node", "test.js"], fixOn: ["recurring_error"], fix };
  const root = folderWith({ "dbg.service.json": { projects: { shop } } });
  const env = { DBG_DATABASE_URL: postgres.newDatabase() };
  const [one, two] = await Promise.all([serve(root, ["--no-worker"], env), serve(root, ["--no-worker"], env)]);

  await one.post("/v1/logs", errorLines(3));
  const run = await eventually(async () => (await two.get("/v1/runs")).runs[0].id);
  const { id, revision } = await two.get(`/v1/proposals/${(await two.get("/v1/proposals")).proposals[0].id}`);
  await start(root, ["worker"], env);
  expect((await one.get(`/v1/runs/${run}/events`)).text).toMatch(/"queued".*Cloning.*"validate".*"done"/s);
  await eventually(async () =>
    expect((await two.get("/v1/proposals")).proposals).toMatchObject([{ id, hasPatch: true }]),
  );

  const analyses = await Promise.all(
    [one, two].map(async ({ get }) => /analyses_total\S* (\d+)/.exec((await get("/metrics")).text)?.[1]),
  );
  expect(Number(analyses[0] ?? 0) + Number(analyses[1] ?? 0)).toBeLessThanOrEqual(2);
  expect((await one.get("/v1/runs")).runs).toMatchObject([{ status: "done", attempt: 1, proposal: id }]);
  expect(await one.post(`/v1/proposals/${id}/accept`, { revision })).toMatchObject({
    error: { code: "changed_proposal" },
  });
  expect(git(remote, "branch", "--format=%(refname:short)")).toBe("main\n");

  const accepts = await Promise.all(
    [one, two].map(({ post }) => post(`/v1/proposals/${id}/accept`, { reason: "$(seen)" })),
  );
  expect(accepts.map(({ http }) => http).sort()).toEqual([200, 409]);
  expect([git(remote, "show", `dbg/${id}:last.js`), git(remote, "show", "main:last.js")]).toEqual([FIXED, BUG]);
  expect(git(remote, "log", "-1", "--format=%B", `dbg/${id}`)).toContain("$(seen)");

  // Until the branch is merged, the error goes on, and is no news.
  await one.post("/v1/logs", errorLines(3));
  await one.post("/v1/projects/shop/analyze");
  await eventually(async () => expect((await one.get(`/v1/proposals/${id}`)).text).toContain("not been merged"));
  expect((await one.get("/v1/proposals")).proposals).toHaveLength(1);

  expect(await two.post(`/v1/proposals/${id}/rollback`)).toMatchObject({ status: "rolled_back", branch: `dbg/${id}` });
  for (const seen of [{ status: "open" }, { status: "rolled_back", decisions: 1 }])
    expect((await one.post(`/v1/proposals/${id}/accept`, seen)).error.code).toBe("wrong_status");
  expect(git(remote, "log", "--format=%s", `main..dbg/${id}`)).toMatch(/^Revert "Fix: .*\nFix: .*\n$/);
  expect(git(remote, "diff", "main", `dbg/${id}`)).toBe("");
});

test.each(["SQLite", "PostgreSQL"])(
  "on %s, killing the server loses no record and counts none twice",
  LONG,
  async (engine) => {
    const root = folderWith(SHOP);
    const port = String(await freePort());
    const args = ["serve", "--port", port, ...(engine === "SQLite" ? [] : ["--database-url", postgres.newDatabase()])];
    const { get, post } = clientOf(`http://127.0.0.1:${port}`);
    let server = await start(root, args);
    let acknowledged = 0;
    let isSending = true;

    const send = async (): Promise<void> => {
      while (isSending) {
        const batch = errorLines(7);
        while ((await post("/v1/logs", batch).catch(() => null))?.http !== 200) await sleep(20);
        acknowledged += 7;
      }
    };
    const senders = [send(), send(), send()];
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(300 + ((kill * 277) % 900));
      if (engine === "PostgreSQL" && kill % 5 === 0)
        await postgres
          .crash()
          .then(postgres.start)
          .then(() => sleep(300));
      await server.stop("SIGKILL");
      server = await start(root, args);
    }
    isSending = false;
    await Promise.all(senders);

    await eventually(async () => expect((await get("/metrics")).text).toContain("dbg_waiting_batches 0"));
    expect(acknowledged).toBeGreaterThan(100);
    expect((await get("/v1/patterns")).patterns).toMatchObject([{ count: acknowledged }]);
    await eventually(async () => expect((await get("/v1/proposals")).proposals).toHaveLength(1));
  },
);

test("each run ends once, though workers are killed or stopped and the database crashes", LONG, async () => {
  const root = folderWith({ ...SHOP, "dbg.service.json": { workerLostAfter: "2s", projects: { shop: { fix } } } });
  const database = ["--database-url", postgres.newDatabase()];
  const { get, post } = await serve(root, [...database, "--no-worker", "--", "node", "test.js"]);
  const ids: string[] = [];
  const queue = async (): Promise<void> => void ids.push((await post("/v1/runs", { project: "shop" })).id);
  const attempts = async (): Promise<number> =>
    (await get("/v1/runs")).runs.reduce((sum: number, run: { attempt: number }) => sum + run.attempt, 0);

  for (let kill = 0; kill <= KILLS; kill++) {
    if (kill % 4 === 0 || (await get("/v1/runs?status=done")).runs.length === ids.length) await queue();
    const before = await attempts();
    const worker = await start(root, ["worker", ...database]);
    await eventually(async () => expect(await attempts()).toBeGreaterThan(before));
    await sleep((kill * 431) % 2000);
    expect(await worker.stop(kill < KILLS ? "SIGKILL" : "SIGTERM")).toBe(kill < KILLS ? null : 0);
  }
  await start(root, ["worker", ...database]);
  await sleep(1000);
  await postgres.crash().then(postgres.start);

  await eventually(async () => expect((await get("/v1/runs?status=done")).runs).toHaveLength(ids.length));
  for (const id of ids)
    expect((await get(`/v1/runs/${id}/events`)).text.match(/"status":"(done|failed)"/g)).toHaveLength(1);
  expect((await get("/v1/proposals")).proposals).toHaveLength(ids.length);
  expect(await attempts()).toBeGreaterThan(KILLS);
  expect(fs.readFileSync(path.join(root, "last.js"), "utf8")).toBe(BUG);
});

test("a cancelled run stops its command, and a waiting one never starts", async () => {
  const { get, post } = await serve(folderWith(SHOP), ["--", "sleep", "600"]);
  const first = await post("/v1/runs", { project: "shop" });
  const second = await post("/v1/runs", { project: "shop" });
  await eventually(async () => expect((await get(`/v1/runs/${first.id}`)).status).toBe("running"));

  expect(await post(`/v1/runs/${second.id}/cancel`)).toMatchObject({ status: "cancelled", attempt: 0 });
  await post(`/v1/runs/${first.id}/cancel`);
  const { text } = await get(`/v1/runs/${first.id}/events`, { "last-event-id": "2" });
  expect(text).toMatch(/^id: 3\n.*"status":"cancelled"[^\n]*\n\n$/s);
  expect((await get("/v1/proposals")).proposals).toEqual([]);
});

test("the manual's examples work: logs, a backup, the move to PostgreSQL, and its restore", async () => {
  const blocksOf = (page: string, language: string): string[] => {
    const text = fs.readFileSync(path.join(import.meta.dirname, "../../../docs", page), "utf8");
    return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map((match) => match[1]!);
  };
  const root = folderWith({ ...SHOP, "example.json": blocksOf("service.md", "json")[0]! });
  const url = postgres.newDatabase();
  const restored = postgres.newDatabase();
  const shell = (script: string): string =>
    execSync(`set -e; dbg() { node "$CLI" "$@"; }\n${script}`, {
      cwd: root,
      encoding: "utf8",
      env: { ...process.env, CLI, DBG_DATABASE_URL: url },
    });
  const [post, list] = blocksOf("service.md", "sh");
  const [backUp, move] = blocksOf("operating.md", "sh");

  const before = await serve(root);
  shell(post!.replace("http://127.0.0.1:4680", before.url));
  await eventually(async () =>
    expect(shell(list!.replace("http://127.0.0.1:4680", before.url))).toContain("has no price"),
  );
  await before.stop();
  shell(`${move}${backUp}pg_restore --dbname ${restored} dbg.dump`);

  const after = await serve(root, ["--database-url", restored]);
  expect((await after.get("/v1/proposals")).proposals).toMatchObject([{ project: "shop", occurrences: 3 }]);
  expect(shell("sqlite3 dbg-backup.db 'select count(*) from proposals'")).toBe("1\n");
  const example = JSON.parse(fs.readFileSync(path.join(root, "example.json"), "utf8"));
  expect(Object.keys(parseSettings(example, "example.json", () => 1).projects)).toEqual(["shop", "here"]);
});
