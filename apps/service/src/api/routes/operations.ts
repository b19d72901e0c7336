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
