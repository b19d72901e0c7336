import { QueryCache, QueryClient, skipToken, useInfiniteQuery, useQuery } from "@tanstack/preact-query";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PatternView, ProposalSummary, RunView, TitledEntry } from "../../src/api/shapes.js";
import { asApiError, get, searchOf, type ApiError } from "./client.js";

/** What the latest read says of the server. */
interface Reach {
  outage: ApiError | null;
  at: number;
}

const REACH = ["reach"];

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onSuccess: (_data, { meta }) => meta?.isStream ?? noteReach(null),
    onError: (error, { meta }) => meta?.isStream ?? noteReach(asApiError(error)),
  }),
  defaultOptions: {
    queries: {
      refetchInterval: 4000,
      retry: false,
      // The server may be on this machine, which needs no network.
      networkMode: "always",
      // Back finds a list as long as it was left.
      gcTime: 3_600_000,
    },
  },
});

function noteReach(error: ApiError | null): void {
  queries.setQueryData<Reach>(REACH, { outage: error?.isOutage ? error : null, at: Date.now() });
}

export function useReach(): Reach {
  const { data } = useQuery<Reach>({ queryKey: REACH, queryFn: skipToken, refetchInterval: false }, queries);
  return data ?? { outage: null, at: 0 };
}

/** Resolves to why it failed, if it did. */
export type Attempt = Promise<ApiError | undefined>;

interface Action {
  isBusy: boolean;
  error: ApiError | undefined;
  /** In place of an `error` that told of an outage which is over. */
  wasCutOff: boolean;
  underWay: { current: Attempt | null };
  /** Does nothing while the last call is under way, so a double click acts once. */
  run: (work: () => Promise<void>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: ApiError; at?: number }>({ isBusy: false });
  const underWay = useRef<Attempt | null>(null);
  const { outage, at } = useReach();
  const wasCutOff = state.error?.isOutage === true && !outage && at > (state.at ?? 0);
  return {
    isBusy: state.isBusy,
    error: wasCutOff ? undefined : state.error,
    wasCutOff,
    underWay,
    run(work) {
      if (underWay.current) return;
      setState({ isBusy: true });
      underWay.current = work().then(() => undefined, asApiError);
      void underWay.current.then((error) => {
        underWay.current = null;
        setState({ isBusy: false, error, at: Date.now() });
        void queries.invalidateQueries({ predicate: ({ meta }) => !meta?.isStream });
      });
    },
  };
}

interface Resource<T> {
  /** The last good answer, which outlives a failure to refresh it. */
  data: T | undefined;
  /** Never an outage, which is reported once for the whole page. */
  error: ApiError | undefined;
}

/** Keeps an answer loaded for as long as the tab is visible. `refresh` loads it anew, and shows `known` meanwhile. */
export function useGet<T>(url: string): Resource<T> & { refresh: (known?: T) => void } {
  const queryKey = [url];
  const result = useQuery({ queryKey, queryFn: ({ signal }) => get<T>(url, signal) }, queries);
  return {
    data: result.data,
    error: useRefusal(url, result),
    refresh(known) {
      if (known !== undefined) queries.setQueryData(queryKey, known);
      void queries.invalidateQueries({ queryKey });
    },
  };
}

/** A query without data forgets its error whenever it asks again, and the message would flicker. */
export function useRefusal(
  key: string,
  { error, isPending }: { error: unknown; isPending: boolean },
): ApiError | undefined {
  const last = useMemo<{ error?: ApiError }>(() => ({}), [key]);
  if (!isPending) last.error = error ? asApiError(error) : undefined;
  return last.error?.isOutage ? undefined : last.error;
}

interface Items {
  proposals: ProposalSummary;
  patterns: PatternView;
  runs: RunView;
  audit: TitledEntry;
}

export interface Listing<T> extends Resource<T[]> {
  /** Null on the last page. */
  more: (() => void) | null;
}

/** A list that refreshes every page that has been asked for, since an item may move from one to another. */
export function useList<Name extends keyof Items>(name: Name, filters: Record<string, string>): Listing<Items[Name]> {
  type Page = Record<string, Items[Name][]> & { next: string | null };
  const urlOf = (cursor: string): string => `v1/${name}${searchOf({ ...filters, cursor })}`;
  const result = useInfiniteQuery(
    {
      queryKey: [urlOf("")],
      queryFn: ({ pageParam, signal }) => get<Page>(urlOf(pageParam), signal),
      initialPageParam: "",
      getNextPageParam: ({ next }) => next,
    },
    queries,
  );
  return {
    data: result.data?.pages.flatMap((page) => page[name === "audit" ? "entries" : name] ?? []),
    error: useRefusal(urlOf(""), result),
    more: result.hasNextPage ? () => void result.fetchNextPage() : null,
  };
}
