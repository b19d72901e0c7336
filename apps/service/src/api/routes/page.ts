import { readFile } from "node:fs/promises";
import type { Routes } from "./route.js";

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
