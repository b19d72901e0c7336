import { useEffect, useState } from "preact/hooks";
import { asApiError, path, request, type ApiError } from "./client.js";
import type { RunEventView, RunView } from "./types.js";

const RECONNECT_MS = 1500;

export const hasEnded = (status: RunView["status"]): boolean => status !== "queued" && status !== "running";

/** A run's events as they happen, with only the last of each series of `tried`. `error` is set while cut off. */
export function useRunEvents(id: string): { events: RunEventView[]; error: ApiError | undefined } {
  const [events, setEvents] = useState<RunEventView[]>([]);
  const [error, setError] = useState<ApiError>();

  useEffect(() => {
    const controller = new AbortController();
    const add = (event: RunEventView): void =>
      setEvents((all) => [...(event.type === "tried" && all.at(-1)?.type === "tried" ? all.slice(0, -1) : all), event]);
    void follow(id, add, setError, controller.signal);
    return () => controller.abort();
  }, [id]);

  return { events, error };
}

/** EventSource cannot send a token, so this reads the stream, and resumes it, by hand. */
async function follow(
  id: string,
  onEvent: (event: RunEventView) => void,
  onConnection: (error: ApiError | undefined) => void,
  signal: AbortSignal,
): Promise<void> {
  let last: RunEventView | undefined;
  while (!signal.aborted) {
    try {
      const headers: HeadersInit = last ? { "last-event-id": String(last.number) } : {};
      const { body } = await request(path`v1/runs/${id}/events`, { headers, signal });
      onConnection(undefined);
      for await (const data of body ? messages(body) : []) {
        last = JSON.parse(data) as RunEventView;
        onEvent(last);
      }
    } catch (cause) {
      if (signal.aborted) return;
      const error = asApiError(cause);
      onConnection(error);
      if (error.status >= 400 && error.status < 500 && error.status !== 429) return;
    }
    if (last?.type === "status" && hasEnded(last.status)) return;
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

/** The `data` of each server-sent event. The server writes it on one line. */
async function* messages(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield line.slice("data:".length);
  }
}
