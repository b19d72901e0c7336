import { useQuery } from "@tanstack/preact-query";
import { createParser } from "eventsource-parser";
import { path, request } from "./client.js";
import { queries } from "./queries.js";
import type { RunEventView, RunView } from "../../src/api/shapes.js";

const RECONNECT_MS = 1500;

/** A stream that has silently died is thus opened again. */
const STREAM_MS = 60_000;

export const hasEnded = (status: RunView["status"]): boolean => status !== "queued" && status !== "running";

const isEnd = (event: RunEventView | undefined): boolean => event?.type === "status" && hasEnded(event.status);

/** A run's events as they happen, with only the last of each series of `tried`. */
export function useRunEvents(id: string): RunEventView[] {
  const url = path`v1/runs/${id}/events`;
  const { data = [] } = useQuery<RunEventView[]>(
    {
      queryKey: [url],
      queryFn: ({ signal }) => follow(url, AbortSignal.any([signal, AbortSignal.timeout(STREAM_MS)])),
      refetchInterval: ({ state }) => !isEnd(state.data?.at(-1)) && RECONNECT_MS,
      meta: { isStream: true },
    },
    queries,
  );
  return data;
}

/** Goes on after the events that are known. The browser's own EventSource cannot send a token. */
async function follow(url: string, signal: AbortSignal): Promise<RunEventView[]> {
  let events = queries.getQueryData<RunEventView[]>([url]) ?? [];
  const { body } = await request(url, { headers: { "last-event-id": String(events.at(-1)?.number ?? 0) }, signal });
  const parser = createParser({
    onEvent({ data }) {
      const event = JSON.parse(data) as RunEventView;
      events = [...(event.type === "tried" && events.at(-1)?.type === "tried" ? events.slice(0, -1) : events), event];
      queries.setQueryData([url], events);
    },
  });
  await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
  return events;
}
