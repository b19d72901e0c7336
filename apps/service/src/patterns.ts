import type { KeptPattern, Store } from "@dbg/store";

/** More than an analysis ever gives, so that one page holds them all. */
const MOST_PATTERNS = 1000;
const MOST_ALIASES = 100;

export async function keptPatterns({ logs }: Store, key: string): Promise<KeptPattern[]> {
  return (await logs.patterns({ projects: [key], limit: MOST_PATTERNS })).items;
}

/** By its id, or by one that it had before its template widened. */
export async function keptPattern(store: Store, key: string, id: string): Promise<KeptPattern | undefined> {
  const [exact] = (await store.logs.patterns({ projects: [key], id, limit: 1 })).items;
  return exact ?? (await keptPatterns(store, key)).find(({ aliases }) => aliases?.includes(id));
}

export const idsOf = ({ id, aliases = [] }: Pick<KeptPattern, "id" | "aliases">): string[] => [id, ...aliases];

/** A pattern takes over the ids and the proposal of the known ones that it has grown from. */
export function inherited(
  { id, aliases, proposal, type, agent, first_seen }: Omit<KeptPattern, "range" | "samples">,
  known: readonly KeptPattern[],
): Pick<KeptPattern, "aliases" | "proposal"> {
  const own = new Set(idsOf({ id, aliases }));
  // An incident is also known by its start: stored ones may have an id that was made from their service alone.
  const isSameIncident = (one: KeptPattern): boolean =>
    type === "correlated_errors" && one.type === type && one.agent === agent && one.first_seen === first_seen;
  const former = known.filter((one) => isSameIncident(one) || idsOf(one).some((other) => own.has(other)));
  // The ids that have been shown go first, since only they can be in anyone's hands.
  const all = new Set([...former.map((one) => one.id), ...former.flatMap(idsOf), ...own]);
  return {
    aliases: [...all].filter((one) => one !== id).slice(0, MOST_ALIASES),
    proposal: proposal ?? (former.find((one) => one.id === id) ?? former[0])?.proposal ?? null,
  };
}
