import { useInfiniteQuery } from "@tanstack/preact-query";
import { get, searchOf } from "./client.js";
import { queries } from "./queries.js";
import type { PatternView, ProposalSummary, RunView, TitledEntry } from "../../src/api/shapes.js";
import { useRefusal, type Resource } from "./use-resource.js";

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
