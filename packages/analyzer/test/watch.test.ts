import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { watch, type Update, type WatchOptions } from "../src/index.js";
import { failing, logs, NOW, pino, traffic } from "./support.js";

const errors = (count: number, hour: number, service = "shop") =>
  pino(
    traffic(
      service,
      count,
      [hour, hour - 1],
      failing("Boom", () => "it broke, token=s3cretvalue99"),
    ),
  );
const successes = (count: number, hour: number) => pino(traffic("shop", count, [hour, hour - 1]));

function watching(folder: ReturnType<typeof logs>, options: WatchOptions = {}) {
  const updates = watch({ project: folder.project, now: new Date(NOW), intervalMs: 5, ...options });
  return async () => {
    const { summary, fired } = (await updates.next()).value as Update;
    return [summary.total_executions, ...fired.map(({ type }) => type)];
  };
}

async function webhook(...statuses: number[]) {
  const bodies: unknown[] = [];
  const server = http.createServer(async (request, response) => {
    bodies.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
    response.writeHead(statuses.shift() ?? 200, { location: "/elsewhere", "retry-after": "3600" }).end();
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { bodies, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook` };
}

test("each line is read once, across a half-written line, rotations and a restart, and a pattern fires once", async () => {
  const folder = logs({ "logs/a.log": successes(2, 20) + errors(2, 19) });
  const log = folder.at("logs/a.log");
  const third = errors(1, 18);
  let next = watching(folder);
  expect(await next()).toEqual([4]);
  fs.appendFileSync(log, third.slice(0, 40));
  expect(await next()).toEqual([4]);

  fs.appendFileSync(log, third.slice(40));
  fs.renameSync(log, `${log}.1`);
  fs.writeFileSync(log, successes(1, 17));
  expect(await next()).toEqual([6, "recurring_error"]);

  fs.writeFileSync(`${log}.2.gz`, gzipSync(fs.readFileSync(`${log}.1`)));
  fs.rmSync(`${log}.1`);
  fs.appendFileSync(log, successes(1, 16));
  fs.copyFileSync(log, `${log}.1`);
  fs.writeFileSync(log, errors(1, 15));
  next = watching(folder);
  expect(await next()).toEqual([8]);
  expect(
    fs
      .readdirSync(folder.at(".dbg/watch"))
      .map((name) => folder.read(`.dbg/watch/${name}`))
      .join(),
  ).not.toContain("s3cret");
});

test("bytes that were read are not read again", async () => {
  const folder = logs({ "logs/a.log": successes(1, 21) + successes(3, 20) });
  await watching(folder)();
  fs.writeFileSync(
    folder.at("logs/a.log"),
    folder.read("logs/a.log").replace(/(?<=\n.*)"done"/g, '"!!!!!') + successes(1, 19),
  );
  expect(await watching(folder)()).toEqual([5]);
});

test("a webhook gets plain JSON or Slack's text, in which a log's words are no markup", async () => {
  const folder = logs({ "logs/a.log": errors(3, 5, "<!channel>") });
  const { bodies, url } = await webhook();
  await folder.analyze({ webhook: { url } });
  await watching(folder, { webhook: { url, format: "slack" } })();
  expect(bodies).toMatchObject([
    { schemaVersion: 1, patterns: [{ type: "recurring_error", count: 3 }] },
    { text: expect.stringMatching(/^HIGH recurring_error in &lt;!channel&gt;/) },
  ]);
  expect(JSON.stringify(bodies)).not.toContain("s3cret");
});

test("a webhook that refuses costs only a note", async () => {
  const { bodies, url } = await webhook(404);
  expect((await logs({ "logs/a.log": errors(3, 5) }).analyze({ webhook: { url } })).notes).toEqual([
    "The webhook was not told: it answered with status 404.",
  ]);
  expect(bodies.length).toBe(1);
});

test("a webhook is not tried again sooner than it asks", async () => {
  const { bodies, url } = await webhook(429);
  const { notes } = await logs({ "logs/a.log": errors(3, 5) }).analyze({ webhook: { url } });
  expect([bodies.length, notes]).toEqual([1, [expect.stringContaining("429")]]);
});

test("a pattern is posted until the webhook has taken it, and then no more", async () => {
  const folder = logs({ "logs/a.log": errors(3, 5) });
  const { bodies, url } = await webhook(404);
  for (let run = 0; run < 3; run++) await folder.analyze({ webhook: { url } });
  expect(bodies.length).toBe(2);
});

test("a crash's trace counts when it is all that is new", async () => {
  const folder = logs({ "logs/a.log": successes(2, 20) });
  const next = watching(folder, { now: undefined, days: 9999 });
  await next();
  fs.appendFileSync(folder.at("logs/a.log"), "TypeError: x is not a function\n    at run (/srv/app/a.js:1:2)\n");
  expect(await next()).toEqual([3]);
});

test("it keeps an execution log of its own, which it can read", async () => {
  const folder = logs({ "logs/a.log": successes(3, 5) });
  await folder.analyze();
  expect((await folder.analyze({ paths: [".dbg/logs"], now: undefined })).summary).toMatchObject({
    agents: 1,
    total_executions: 1,
  });
});
