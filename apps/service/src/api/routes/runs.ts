import { Readable } from "node:stream";
import { DbgError, redactText } from "@dbg/core";
import type { Run } from "@dbg/store";
import { z } from "zod";
import { idsOf, keptPattern } from "../../patterns.js";
import type { ServedProject } from "../../projects.js";
import { pause, type Service } from "../../service.js";
import { startRun } from "../../runs/start.js";
import { projectKept, projectNamed, type Caller } from "../access.js";
import { next, run, runEvent, runStatus, type RunView } from "../shapes.js";
import { findPattern } from "./patterns.js";
import { name, named, operationsUnder, pageFor, paging, type Routes } from "./route.js";

const POLL_MS = 300;
const KEEP_ALIVE_MS = 15_000;

const operation = operationsUnder("runs");

export const runRoutes: Routes = (api, service) => {
  const { store } = service;
  const params = z.object({ id: name });
  const response = { 200: run };
  const viewOf = (found: Run): RunView => ({
    ...named(service, found),
    command: found.command.map((word) => redactText(word)),
    pattern: found.pattern?.id ?? null,
  });

  const start = operation("approve", "startRun", "Queue a fix, with the project's own command", {
    body: z.strictObject({ project: name, pattern: name.optional().describe("Mend this pattern's error.") }),
    response: { 202: run },
  });
  api.post("/v1/runs", start, async ({ caller, body }, reply) => {
    const project = projectNamed(caller, body.project);
    const pattern = body.pattern === undefined ? null : await errorOf(service, project, body.pattern);
    const started = await startRun(service, project, { actor: caller.actor, pattern });
    return reply.status(202).send(viewOf(started as Run));
  });

  const list = operation("read", "listRuns", "The runs, the newest first", {
    querystring: paging.extend({
      status: runStatus.optional(),
      pattern: name.optional().describe("Only those started for this pattern."),
    }),
    response: { 200: z.object({ runs: z.array(run), next }) },
  });
  api.get("/v1/runs", list, async ({ caller, query }) => {
    const wanted = pageFor(caller, query);
    const patterns = query.pattern === undefined ? undefined : await allIds(service, wanted.projects, query.pattern);
    const page = await store.runs.list({ ...wanted, status: query.status, patterns });
    return { runs: page.items.map(viewOf), next: page.next };
  });

  const get = operation("read", "getRun", "One run", { params, response });
  api.get("/v1/runs/:id", get, async ({ caller, params: { id } }) => viewOf(await find(service, caller, id)));

  const cancel = operation("approve", "cancelRun", "Stop a run", { params, response });
  api.post("/v1/runs/:id/cancel", cancel, async ({ caller, params: { id } }) => {
    const found = await find(service, caller, id);
    const now = (await store.runs.cancel(id, caller.actor)) ?? found;
    if (now.cancelledBy !== null) return viewOf(now);
    throw new DbgError("run_ended", `Run ${id} has ended already.`, { hint: "There is nothing to cancel." });
  });

  const events = operation("read", "followRun", "A run's events so far, and then as they come", {
    params,
    headers: z.looseObject({ "last-event-id": z.coerce.number().int().min(0).optional() }),
    response: { 200: { content: { "text/event-stream": { schema: runEvent } } } },
  });
  api.get("/v1/runs/:id/events", { ...events, exposeHeadRoute: false }, async ({ caller, params, headers }, reply) => {
    const { id } = await find(service, caller, params.id);
    const isWanted = (): boolean => !service.signal.aborted && !reply.raw.closed;
    const stream = Readable.from(follow(service, id, headers["last-event-id"] ?? 0, isWanted), { objectMode: false });
    // nginx would hold the events back.
    reply.header("x-accel-buffering", "no");
    return reply.type("text/event-stream").send(stream as never);
  });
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
  let last = after;
  let saidAt = -Infinity;
  while (isWanted()) {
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
