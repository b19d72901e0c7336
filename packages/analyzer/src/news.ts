import type { Analysis } from "./conclude.js";
import { serviceIdOf } from "./detect/detector.js";
import { notify } from "./notify.js";
import type { ResolvedOptions } from "./options.js";
import { readStateFile, writeStateFile } from "./state-file.js";

interface News {
  /** The patterns that had not been told of. */
  fired: Analysis["patterns"];
  /** The ids of those that have now, and still hold. What the webhook has missed is news the next time too. */
  told: string[];
  /** The analysis's own, and why the webhook was not reached. */
  notes: string[];
}

/** Posts the patterns that are not among `known` to the webhook, if there is one. */
export async function notifyOfNew(
  { patterns, quiet, notes }: Analysis,
  known: readonly string[],
  { webhook, signal }: ResolvedOptions,
): Promise<News> {
  const holding = patterns.filter(({ proposal }) => !quiet.some(({ id }) => id === proposal));
  const fired = holding.filter((pattern) => !known.includes(pattern.id) && !known.includes(serviceIdOf(pattern)));
  const trouble = webhook && fired.length > 0 ? await notify(fired, webhook, signal) : null;
  const told = holding.filter((pattern) => !trouble || !fired.includes(pattern)).map(({ id }) => id);
  return { fired, told, notes: trouble ? [...notes, trouble] : notes };
}

/** The same for a single run, which remembers in the state folder what each address was told. */
export async function notifyOnce(analysis: Analysis, options: ResolvedOptions): Promise<Analysis> {
  if (!options.webhook) return analysis;
  const name = { folder: "told", about: options.webhook.url } as const;
  const known = readStateFile<{ told: string[] }>(name, options)?.told;
  const { told, notes } = await notifyOfNew(analysis, Array.isArray(known) ? known : [], options);
  writeStateFile(name, JSON.stringify({ schemaVersion: 1, told }), options);
  return { ...analysis, notes };
}
