import { readFile } from "node:fs/promises";
import { DbgError } from "@dbg/core";
import { z } from "zod";
import { operationsUnder, type Routes } from "./route.js";

const operation = operationsUnder("operations");

export const operationRoutes: Routes = (api, { store, projects }, metrics) => {
  const health = operation(undefined, "getHealth", "Whether the database answers", {
    response: { 200: z.object({ status: z.literal("ok") }) },
  });
  api.get("/healthz", health, async () => {
    // Anyone may ask, so the database is not named.
    await store.ping().catch((cause: unknown) => {
      throw new DbgError("store_unavailable", "The database does not answer.", {
        hint: "See the server's log.",
        cause,
      });
    });
    return { status: "ok" as const };
  });

  const scrape = operation("read", "getMetrics", "For Prometheus", {
    response: { 200: { content: { "text/plain": { schema: z.string() } } } },
  });
  api.get("/metrics", scrape, async ({ caller }, reply) => {
    if (caller.projects.size < projects.size) {
      throw new DbgError("forbidden", "The metrics tell of all projects, and the token is for some.", {
        hint: "Use a token without `projects`.",
      });
    }
    const { type, text } = await metrics.read();
    return reply.type(type).send(text);
  });
};

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>dbg</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="page.js"></script>
<div id="app"></div>
<noscript>This page needs JavaScript. The API under /v1 does not.</noscript>
</html>
`;

/** The CLI's build puts them beside this code. They hold no data, so they need no token. */
const FILES = { "page.js": "text/javascript", "page.css": "text/css" };

export const pageRoutes: Routes = (api) => {
  const hidden = { schema: { hide: true } };
  api.get("/", hidden, (_request, reply) => reply.type("text/html; charset=utf-8").send(SHELL));
  for (const [file, type] of Object.entries(FILES)) {
    api.get(`/${file}`, hidden, async (_request, reply) =>
      reply.type(`${type}; charset=utf-8`).send(await readFile(new URL(file, import.meta.url))),
    );
  }
};
