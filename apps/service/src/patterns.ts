import type { KeptPattern, Store } from "@dbg/store";

/** More than an analysis ever gives, so that one page holds them all. */
const MOST_PATTERNS = 1000;

export async function keptPatterns({ logs }: Store, key: string): Promise<KeptPattern[]> {
  return (await logs.patterns({ projects: [key], limit: MOST_PATTERNS })).items;
}

export async function keptPattern({ logs }: Store, key: string, id: string): Promise<KeptPattern | undefined> {
  return (await logs.patterns({ projects: [key], id, limit: 1 })).items[0];
}
