import { get } from "./client.js";
import type { AuditView, PatternView, ProjectView, ProposalSummary, RunView } from "./types.js";

export interface Items {
  projects: ProjectView;
  proposals: ProposalSummary;
  patterns: PatternView;
  runs: RunView;
  audit: AuditView;
}

export interface Pages<T> {
  items: T[];
  /** How many pages were asked for. */
  pages: number;
  hasMore: boolean;
}

/** Empty values are left out. */
export type Query = Record<string, string>;

/** The first pages of a list, as one. */
export async function readPages<Name extends keyof Items>(
  name: Name,
  query: Query,
  pages: number,
  signal: AbortSignal,
): Promise<Pages<Items[Name]>> {
  type Page = Record<string, Items[Name][]> & { next: string | null };
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ""));
  const items: Items[Name][] = [];
  for (let read = 0; read < pages; read++) {
    const page = await get<Page>(`v1/${name}?${search.toString()}`, signal);
    items.push(...(page[name === "audit" ? "entries" : name] ?? []));
    if (page.next === null) return { items, pages, hasMore: false };
    search.set("cursor", page.next);
  }
  return { items, pages, hasMore: true };
}
