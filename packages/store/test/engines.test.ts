import { readFileSync } from "node:fs";
import { acceptProposal, auditTrail, findProposal, listProposals, rejectProposal, saveProposal } from "@dbg/proposal";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startPostgres, type Postgres } from "../../../tooling/test/support/postgres.js";
import { copyStore, openStore, type Run } from "../src/index.js";
import { contents, folderWith, newStoreFile, open, proposalFor } from "./support.js";

const actor = "ann";
const status = { analyzedAt: null, answered: 0, executions: 0, errors: 0, notes: [] };
const batch = (id: string, hash = "h") => ({ id, hash, digest: `digest ${id}` });
const pattern = (id: string, impact = "HIGH", count = 3) => ({ id, impact, count }) as never;
const request = (id: string, workTree: string | null = null, project = "shop") => ({
  ...{ id, project, workTree },
  ...{ command: ["npm", "test"], actor, pattern: null },
});

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

describe.each([
  ["SQLite", newStoreFile],
  ["PostgreSQL", () => postgres.newDatabase()],
])("on %s", (_, newLocation) => {
  test("gives back any text exactly, after reopening", async () => {
    const file = newLocation();
    const text = "nul \0, half \ud83d, whole 😀, '; --";
    const proposal = { ...proposalFor("p1"), title: text };
    const first = await open(file);
    await saveProposal(first, proposal, { actor: text });
    await first.close();

    const second = await open(file);
    expect(await findProposal(second, "p")).toEqual(proposal);
    expect(await auditTrail(second)).toMatchObject([{ actor: text }]);
    await expect(listProposals(first)).rejects.toMatchObject({ code: "store_closed" });
  });

  test("lists the newest first, by status and up to a limit", async () => {
    const store = await open(newLocation());
    await saveProposal(store, { ...proposalFor("late"), createdAt: "2025-02-01T00:00:00.000Z" }, { actor });
    for (const id of ["b", "a", "c"]) await saveProposal(store, proposalFor(id), { actor });
    await rejectProposal(store, "a", { root: folderWith(), actor });
    const ids = async (filter: Parameters<typeof listProposals>[1]): Promise<string[]> =>
      (await listProposals(store, filter)).map(({ id }) => id);

    expect(await ids({})).toEqual(["late", "c", "a", "b"]);
    expect(await ids({ status: "open", limit: 2 })).toEqual(["late", "c"]);
    expect(await listProposals(store, { status: "rejected" })).toMatchObject([{ id: "a", status: "rejected" }]);
  });

  test("forgets the oldest undecided proposals when asked to", async () => {
    const store = await open(newLocation());
    for (let at = 0; at < 202; at++) await saveProposal(store, proposalFor(`p${at}`), { actor });

    await store.forgetUndecided();

    expect((await listProposals(store)).slice(199)).toMatchObject([{ id: "p2" }]);
  });

  test("takes a prefix literally, and keeps the first of two proposals with one id", async () => {
    const store = await open(newLocation());
    await saveProposal(store, proposalFor("abc"), { actor });

    for (const id of ["%", "a_", "AB", "a\0"])
      await expect(findProposal(store, id)).rejects.toMatchObject({ code: "unknown_proposal" });
    await expect(saveProposal(store, proposalFor("abc"), { actor })).rejects.toMatchObject({
      code: "duplicate_proposal",
    });
    expect(await auditTrail(store)).toHaveLength(1);
  });

  test("several stores in one process share a new database, and apply a patch once", async () => {
    const file = newLocation();
    const root = folderWith({ "a.js": "bug\n" });
    const stores = await Promise.all([open(file), open(file), open(file)]);
    await Promise.all(
      stores.map((store, n) =>
        saveProposal(store, proposalFor(`p${n}`, { "a.js": "bug\n" }, { "a.js": "fix\n" }), { actor }),
      ),
    );

    const results = await Promise.allSettled(
      [...stores, ...stores].map((store) => acceptProposal(store, "p0", { root, actor })),
    );
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect(contents(root)).toEqual({ "a.js": "fix\n" });
  });

  test("keeps each project's proposals, audit trail and lessons apart", async () => {
    const store = await open(newLocation());
    await saveProposal(store.of("shop"), proposalFor("p1"), { actor });
    await store.of("shop").addLessons([{ id: "l1", decidedAt: "2025" } as never]);

    for (const other of [store, store.of("blog")]) {
      expect(
        [await other.list({}), await other.audit(), await other.audit("p1"), await other.lessons()].flat(),
      ).toEqual([]);
      await expect(findProposal(other, "p1")).rejects.toMatchObject({ code: "unknown_proposal" });
    }
    expect(await store.of("shop").lessons()).toHaveLength(1);
    expect(await store.inbox.get("p1")).toMatchObject({ project: "shop" });
  });

  test("pages the inbox by impact, and a new proposal shifts no page", async () => {
    const store = await open(newLocation());
    const add = (id: string, project: string, impact: string, outcome = "unfixed") =>
      saveProposal(store.of(project), { ...proposalFor(id), outcome, analysis: { patterns: [{ impact }] } } as never, {
        actor,
      });
    await add("fixed", "shop", "HIGH", "fixed");
    await add("critical", "blog", "CRITICAL");
    await add("low", "shop", "LOW");
    await add("older", "blog", "HIGH");
    await add("newer", "shop", "HIGH");
    await add("hidden", "other", "CRITICAL");
    const page = { projects: ["shop", "blog"], limit: 3 };

    const first = await store.inbox.list(page);
    await add("late", "shop", "CRITICAL");
    const second = await store.inbox.list({ ...page, cursor: first.next! });

    expect([...first.items, ...second.items].map(({ proposal }) => proposal.id).join()).toBe(
      "critical,fixed,newer,older,low",
    );
    expect(second.next).toBeNull();
    for (const cursor of ["x", btoa("[1]"), btoa('["a",true]'), btoa("null")])
      await expect(store.inbox.list({ ...page, cursor })).rejects.toMatchObject({ code: "bad_cursor" });
  });

  test("searches by words in any case, page by page, and not in a record's keys", async () => {
    const store = await open(newLocation());
    const titles = ["ÉCHEC at 100%", "echec 100", "other", 'échec: "100%"', "100 échec", "100 échec", "100% Échec"];
    for (const [at, title] of titles.entries())
      await saveProposal(store, { ...proposalFor(`p${at}`), title }, { actor });
    const page = { projects: [""], limit: 1, search: " 100%  échec" };

    const found = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const { items, next } = await store.inbox.list({ ...page, cursor });
      found.push(...items.map(({ proposal }) => proposal.id));
      cursor = next;
    }

    expect(found).toEqual(["p6", "p3", "p0"]);
    expect((await store.inbox.list({ ...page, search: "title" })).items).toEqual([]);
    expect((await store.inbox.audit({ ...page, search: "Other ann" })).items).toMatchObject([{ title: "other" }]);
  });

  test("takes a batch once, folds it once, and leaves one that came meanwhile waiting", async () => {
    const { logs } = await open(newLocation());
    const added = await Promise.all([
      logs.add("shop", batch("a")),
      logs.add("shop", batch("a")),
      logs.add("blog", batch("a")),
    ]);
    expect(added.sort()).toEqual(["added", "added", "duplicate"]);
    expect(await logs.add("shop", batch("a", "other"))).toBe("conflict");

    const batches = (await logs.waiting("shop", 0, 10)).map(({ number }) => number);
    await logs.add("shop", batch("b"));
    await logs.askForAnalysis("shop");
    const fold = {
      version: 0,
      batches,
      digest: "sum",
      patterns: [pattern("x"), pattern("y", "CRITICAL", 2 ** 40)],
      status,
    };
    expect([await logs.commit("shop", fold), await logs.commit("shop", { ...fold, digest: "twice" })]).toEqual([
      true,
      false,
    ]);

    expect(await logs.read("shop")).toMatchObject({ version: 1, digest: "sum", status: { asked: 1, answered: 0 } });
    expect(await logs.waiting("shop", 0, 10)).toMatchObject([{ digest: "digest b" }]);
    expect(await logs.add("shop", batch("a"))).toBe("duplicate");
    const first = await logs.patterns({ projects: ["shop"], limit: 1 });
    const second = await logs.patterns({ projects: ["shop"], limit: 1, cursor: first.next! });
    expect([...first.items, ...second.items]).toMatchObject([{ id: "y" }, { id: "x" }]);

    await logs.forgetBefore("9999");
    expect([await logs.add("shop", batch("a")), await logs.add("shop", batch("b"))]).toEqual(["added", "duplicate"]);
  });

  test("gives each run to one worker, and keeps only the answer of the attempt that holds it", async () => {
    const location = newLocation();
    const store = await open(location);
    const other = await open(location);
    await store.runs.add(request("r1"), { once: "p" });
    expect(await store.runs.add(request("r2"), { once: "p" })).toBeNull();

    const taken = (await Promise.all([store.runs.take("/a"), other.runs.take("/b")])).filter(Boolean) as Run[];
    expect(taken).toHaveLength(1);
    const [stale] = await store.runs.pulses();
    await store.runs.beat(taken[0]!, [{ type: "found" }]);
    expect(await store.runs.reclaim(stale!)).toBeNull();
    await store.runs.reclaim((await store.runs.pulses())[0]!);
    const again = (await other.runs.take("/b"))!;

    expect(await store.runs.finish(taken[0]!, { status: "done", answer: proposalFor("lost") })).toBeNull();
    await store.runs.finish(again, { status: "done", answer: proposalFor("kept") });
    expect(await store.runs.get("r1")).toMatchObject({ status: "done", attempt: 2, losses: 1, proposal: "kept" });
    expect(await store.of("shop").list({})).toMatchObject([{ id: "kept" }]);
    expect((await store.runs.events("r1")).map(({ number, status }) => `${number} ${String(status)}`).join()).toBe(
      "1 queued,2 running,3 undefined,4 queued,5 running,6 done",
    );

    await store.runs.forgetBefore("9999");
    expect([await store.runs.get("r1"), await store.runs.events("r1")]).toEqual([null, []]);
    expect(await store.of("shop").list({})).toHaveLength(1);
  });

  test("a run ends exactly once, whatever workers, watchers and people do", async () => {
    const { runs } = await open(newLocation());
    const step = fc.tuple(fc.constantFrom("take", "beat", "finish", "giveBack", "reclaim", "cancel"), fc.nat(2));
    const ending = { status: "failed", error: { code: "x", message: "x", hint: null } } as const;
    let count = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(step, step), { maxLength: 5 }), async (pairs) => {
        const { id } = (await runs.add(request(`r${++count}`)))!;
        const act = async ([action, attempt]: [string, number]): Promise<unknown> => {
          if (action === "take") return runs.take("/");
          if (action === "cancel") return runs.cancel(id, actor);
          if (action === "reclaim") return Promise.all((await runs.pulses()).map((pulse) => runs.reclaim(pulse)));
          if (action === "giveBack") return runs.giveBack({ id, attempt });
          return action === "beat" ? runs.beat({ id, attempt }, []) : runs.finish({ id, attempt }, ending);
        };
        for (const pair of pairs) await Promise.all(pair.map(act));
        await act(["reclaim", 0]);
        const last = await runs.take("/");
        if (last) await runs.finish(last, ending);

        const statuses = (await runs.events(id)).map((event) => event.status);
        expect(statuses.findIndex((one) => one === "failed" || one === "cancelled")).toBe(statuses.length - 1);
        expect([await runs.take("/"), await runs.unfinished()]).toEqual([null, []]);
      }),
      { seed: 9, numRuns: 30 },
    );
  });
});

test("on PostgreSQL, a work tree's run goes only to a worker there, as a job of pg-boss", async () => {
  const url = postgres.newDatabase();
  const { runs } = await open(url);
  await runs.add(request("r1", "/srv/shop"));

  expect(await runs.take("/elsewhere")).toBeNull();
  await runs.finish((await runs.take("/srv/shop"))!, { status: "cancelled" });
  expect(postgres.query(url, "select state, data->>'runId' from dbg_jobs.job")).toBe("completed|r1");
});

test("copies SQLite into PostgreSQL, and a second copy adds only what is new", async () => {
  const file = newStoreFile();
  const url = postgres.newDatabase();
  const source = await open(file);
  await saveProposal(source, proposalFor("p1", { "a.js": "bug\n" }, { "a.js": "fix\n" }), { actor });
  await acceptProposal(source, "p1", { root: folderWith({ "a.js": "bug\n" }), actor });
  await source.logs.commit("", { version: 0, batches: [], digest: "sum", patterns: [pattern("x")], status });
  await source.logs.add("", batch("a"));
  await source.runs.add(request("r1", "/srv/shop", ""));

  expect(await copyStore(file, url, { project: "shop" })).toMatchObject({ proposals: 1, runs: 1, logs: ["shop"] });
  await saveProposal(source, proposalFor("p2"), { actor });
  expect(await copyStore(file, url, { project: "shop" })).toMatchObject({ proposals: 1, runs: 0, logsLeft: ["shop"] });

  const target = await open(url);
  expect(await target.of("shop").get("p1")).toEqual(await source.get("p1"));
  expect(await target.of("shop").audit()).toEqual(await source.audit());
  expect(await target.of("shop").lessons()).toEqual(await source.lessons());
  expect(await target.logs.read("shop")).toEqual(await source.logs.read(""));
  expect(await target.logs.backlog()).toEqual(new Map([["shop", 1]]));
  expect(await target.runs.take("/srv/shop")).toMatchObject({ id: "r1", project: "shop" });
});

test("names a PostgreSQL that is away without its password, and goes on when it is back", async () => {
  const url = postgres.newDatabase();
  const store = await open(url);
  await postgres.crash();

  await expect(store.ping()).rejects.toMatchObject({ code: "store_unavailable" });
  const { code, message } = await openStore(url.replace("dbg@", "dbg:hunter2@")).catch((error) => error);
  expect([code, message.includes("hunter2")]).toEqual(["store_unavailable", false]);
  await postgres.start();
  await store.ping();
});

test("opens a PostgreSQL store of format 3", async () => {
  const url = postgres.newDatabase();
  postgres.query(url, readFileSync(new URL("format-3.postgres.sql", import.meta.url), "utf8").replace(/^--.*/, ""));
  const store = await open(url);
  const page = { projects: ["shop"], limit: 5 };

  expect((await store.inbox.list(page)).items).toMatchObject([{ impact: "HIGH", proposal: { outcome: "fixed" } }]);
  expect((await store.runs.list(page)).items).toMatchObject([{ status: "done" }]);
});
