import type { AddressInfo, Socket } from "node:net";
import { DbgError } from "@dbg/core";
import { keepSchedule } from "./analysis/schedule.js";
import { isLoopback } from "./api/access.js";
import { createApi } from "./api/api.js";
import { createMetrics } from "./metrics.js";
import { repeat, withService, type Service, type ServiceOptions } from "./service.js";
import { reclaimLost, takeRuns } from "./runs/worker.js";

interface ServeOptions extends ServiceOptions {
  host: string;
  port: number;
  /** Who the audit trail says acted, where there are no tokens. */
  actor: string;
  /** Whether it runs fixes itself too. */
  isWorker: boolean;
  onListening(url: string): void;
}

/** How long requests under way may take once the shutdown has begun. */
const DRAIN_MS = 20_000;

/** Serves until `signal` aborts, and resolves once the requests under way are answered and its fix is given back. */
export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, settings } = options;
  if (!isLoopback(host) && settings.tokens.length === 0) {
    throw new DbgError("tokens_needed", `Serving on ${host} needs tokens, and the settings have none.`, {
      hint: "Make one with `dbg token NAME --rights read,approve`, or leave out --host.",
    });
  }
  await withService(options, async (service) => {
    const hidden = (await service.store.inbox.projects()).filter((key) => key !== "" && !service.projects.has(key));
    if (hidden.length > 0)
      service.log.warn({ projects: hidden }, "The settings do not name these, so their proposals are not shown");

    const metrics = createMetrics(service);
    const api = await createApi(service, metrics, options.actor);
    const sockets = new Set<Socket>();
    api.server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
    await api.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
      throw new DbgError("cannot_listen", `Cannot listen on ${host}, port ${port} (${cause.code}).`, {
        hint:
          cause.code === "EADDRINUSE"
            ? "Another program has the port. Name a free one with --port."
            : "Check --host and --port.",
        cause,
      });
    });
    options.onListening(
      `http://${host.includes(":") ? `[${host}]` : host}:${(api.server.address() as AddressInfo).port}`,
    );

    const loops = [keepSchedule(service, metrics), reclaimLost(service), forgetOld(service)];
    if (options.isWorker) loops.push(takeRuns(service));
    await Promise.race(loops);
    // A browser opens spare connections, which Node would wait for as if each held a request.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    const cutOff = setTimeout(() => api.server.closeAllConnections(), DRAIN_MS);
    await Promise.all([api.close(), ...loops]).finally(() => clearTimeout(cutOff));
  });
}

/** Runs fixes, one at a time, until `signal` aborts. */
export function work(options: ServiceOptions & { onReady(): void }): Promise<void> {
  return withService(options, async (service) => {
    options.onReady();
    await Promise.all([takeRuns(service), reclaimLost(service)]);
  });
}

const HOUR_MS = 3_600_000;

function forgetOld(service: Service): Promise<void> {
  const { store, settings } = service;
  const daysAgo = (days: number): string => new Date(Date.now() - days * 24 * HOUR_MS).toISOString();
  return repeat(service, { name: "Retention", everyMs: HOUR_MS }, async () => {
    await store.runs.forgetBefore(daysAgo(settings.keepDays));
    // By then a batch's records have left the window, and would count for nothing if it came again.
    await store.logs.forgetBefore(daysAgo(settings.windowDays + 1));
    // A file in the state folder has a limit. A database server has an operator.
    if (store.engine === "sqlite") await store.forgetUndecided();
  });
}
