import { useState } from "preact/hooks";
import { readPages, type Items, type Pages, type Query } from "./pages.js";
import { useResource, type Resource } from "./use-resource.js";

const PAGE_SIZE = "50";

export interface Listing<T> extends Resource<Pages<T>> {
  more: () => void;
}

/** A list that refreshes every page that has been asked for, since an item may move from one to another. */
export function useList<Name extends keyof Items>(name: Name, query: Query): Listing<Items[Name]> {
  const key = JSON.stringify([name, query]);
  const [wanted, setWanted] = useState({ key, pages: 1 });
  const pages = wanted.key === key ? wanted.pages : 1;
  const resource = useResource(key, (signal) => readPages(name, { ...query, limit: PAGE_SIZE }, pages, signal));
  return {
    ...resource,
    more() {
      setWanted({ key, pages: (resource.data?.pages ?? 0) + 1 });
      resource.refresh();
    },
  };
}
