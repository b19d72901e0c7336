import { useEffect, useState } from "preact/hooks";
import { asApiError, get, type ApiError } from "./client.js";

const REFRESH_MS = 4000;

export interface Resource<T> {
  /** The last good answer, which outlives a failure to refresh it. */
  data: T | undefined;
  error: ApiError | undefined;
  /** Loads it anew, and drops any answer that is on its way. `known` is shown meanwhile. */
  refresh: (known?: T) => void;
}

/** Keeps something loaded for as long as the tab is visible. A new `key` means another thing. */
export function useResource<T>(
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
  everyMs = REFRESH_MS,
): Resource<T> {
  const [state, setState] = useState<{ key: string; data?: T; error?: ApiError }>({ key });
  const [poller, setPoller] = useState({});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;
    let isLoading = false;

    async function poll(): Promise<void> {
      if (isLoading) return;
      clearTimeout(timer);
      isLoading = true;
      const answer = await load(signal).then(
        (data) => ({ data }),
        (error: unknown) => ({ error: asApiError(error) }),
      );
      isLoading = false;
      if (signal.aborted) return;
      setState((last) => ({ key, data: last.key === key ? last.data : undefined, ...answer }));
      timer = window.setTimeout(pollIfVisible, everyMs);
    }
    function pollIfVisible(): void {
      if (!document.hidden) void poll();
    }

    void poll();
    document.addEventListener("visibilitychange", pollIfVisible, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [key, poller]);

  const isCurrent = state.key === key;
  return {
    data: isCurrent ? state.data : undefined,
    error: isCurrent ? state.error : undefined,
    refresh(known) {
      if (known !== undefined) setState({ key, data: known });
      setPoller({});
    },
  };
}

export const useGet = <T>(url: string): Resource<T> => useResource(url, (signal) => get<T>(url, signal));
