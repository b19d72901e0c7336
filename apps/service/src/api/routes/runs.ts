import { Readable } from "node:stream";
import { DbgError, redactText } from "@dbg/core";
import type { Run } from "@dbg/store";
import { z } from "zod";
import { idsOf, keptPattern } from "../../patterns.js";
import type { ServedProject } from "../../projects.js";
import { pause } from "../../repeat.js";
import { startRun } from "../../runs/start.js";
import type { Service } from "../../service.js";
import { projectKept, projectNamed, type Caller } from "../access.js";
import { next, run, runEvent, runStatus, type RunView } from "../shapes.js";
import { findPattern } from "./patterns.js";
import { ERRORS, name, named, pageFor, paging, type Routes } from "./route.js";

const POLL_MS = 300;
const KEEP_ALIVE_MS = 15_000;

export const runRoutes: Routes = (api, service) => {
  const { store } = service;
  const tags = ["runs"];
  const params = z.object({ id: name });
  const read = { right: "read" } as const;
  const approve = { right: "approve" } as const;
  const response = { 200: run, ...ERRORS };
  const viewOf = (found: Run): RunView => ({
    ...named(service, found),
    command: found.command.map((word) => redactText(word)),
    pattern: found.pattern?.id ?? null,
  });

  api.post(
    "/v1/runs",
    {
      config: approve,
      schema: {
        ...{ tags, operationId: "startRun", summary: "Queue a fix, with the project's own command" },
        body: z.strictObject({ project: name, pattern: name.optional().describe("Mend this pattern's error.") }),
        response: { 202: run, ...ERRORS },
      },
    },
    async ({ caller, body }, reply) => {
      const project = projectNamed(caller, body.project);
      const pattern = body.pattern === undefined ? null : await errorOf(service, project, body.pattern);
      return reply
        .status(202)
        .send(viewOf((await startRun(service, project, { actor: caller.actor, pattern })) as Run));
    },
  );

  api.get(
    "/v1/runs",
    {
      config: read,
      schema: {
        ...{ tags, operationId: "listRuns", summary: "The runs, the newest first" },
        querystring: paging.extend({
          status: runStatus.optional(),
          pattern: name.optional().describe("Only those started for this pattern."),
        }),
        response: { 200: z.object({ runs: z.array(run), next }), ...ERRORS },
      },
    },
    async ({ caller, query }) => {
      const wanted = pageFor(caller, query);
      const patterns = query.pattern === undefined ? undefined : await allIds(service, wanted.projects, query.pattern);
      const page = await store.runs.list({ ...wanted, status: query.status, patterns });
      return { runs: page.items.map(viewOf), next: page.next };
    },
  );

  api.get(
    "/v1/runs/:id",
    { config: read, schema: { tags, operationId: "getRun", summary: "One run", params, response } },
    async ({ caller, params: { id } }) => viewOf(await find(service, caller, id)),
  );

  api.post(
    "/v1/runs/:id/cancel",
    { config: approve, schema: { tags, operationId: "cancelRun", summary: "Stop a run", params, response } },
    async ({ caller, params: { id } }) => {
      const found = await find(service, caller, id);
      const now = (await store.runs.cancel(id, caller.actor)) ?? found;
      if (now.cancelledBy !== null) return viewOf(now);
      throw new DbgError("run_ended", `Run ${id} has ended already.`, { hint: "There is nothing to cancel." });
    },
  );

  api.get(
    "/v1/runs/:id/events",
    {
      config: read,
      exposeHeadRoute: false,
      schema: {
        ...{ tags, operationId: "followRun", summary: "A run's events so far, and then as they come", params },
        headers: z.looseObject({ "last-event-id": z.coerce.number().int().min(0).optional() }),
        response: { 200: { content: { "text/event-stream": { schema: runEvent } } }, ...ERRORS },
      },
    },
    async ({ caller, params: { id }, headers }, reply) => {
      await find(service, caller, id);
      const isWanted = (): boolean => !service.signal.aborted && !reply.raw.closed;
      const stream = Readable.from(follow(service, id, headers["last-event-id"] ?? 0, isWanted), { objectMode: false });
      // nginx would hold the events back.
      return reply
        .type("text/event-stream")
        .header("x-accel-buffering", "no")
        .send(stream as never);
    },
  );
};

async function find(service: Service, caller: Caller, id: string): Promise<Run> {
  const found = await service.store.runs.get(id);
  if (found && projectKept(service, caller, found.project)) return found;
  throw new DbgError("unknown_run", `There is no run ${JSON.stringify(id)}.`, {
    hint: "Check the address. A run is forgotten some weeks after its end, and its proposal stays.",
  });
}

/** A run keeps the id that its pattern had then, which changes as the template widens. */
async function allIds({ store }: Service, keys: readonly string[], id: string): Promise<string[]> {
  const found = await Promise.all(keys.map((key) => keptPattern(store, key, id)));
  return found.flatMap((pattern) => idsOf(pattern ?? { id }));
}

async function errorOf(service: Service, project: ServedProject, id: string): Promise<Run["pattern"]> {
  const [sample] = (await findPattern(service, project, id)).samples;
  if (sample) return { id, error: sample.text };
  throw new DbgError("invalid_request", "The pattern has no error that a fix could be about.", {
    hint: "Start a fix for the project as a whole, which mends whatever its command shows.",
  });
}

async function* follow({ store }: Service, id: string, after: number, isWanted: () => boolean): AsyncGenerator<string> {
  for (let [last, saidAt] = [after, -Infinity]; isWanted();) {
    // Read first, so that no event can come between the last read and the end.
    const hasEnded = (await store.runs.get(id))?.endedAt !== null;
    const events = await store.runs.events(id, last);
    last = events.at(-1)?.number ?? last;
    if (events.length > 0 || performance.now() - saidAt > KEEP_ALIVE_MS) {
      yield events.map((event) => `id: ${event.number}\ndata: ${JSON.stringify(event)}\n\n`).join("") || ":\n\n";
      saidAt = performance.now();
    }
    if (hasEnded && events.length === 0) return;
    if (!hasEnded) await pause(POLL_MS);
  }
}
