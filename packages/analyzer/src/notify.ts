import { DbgError, RetryPolicy } from "@dbg/core";
import type { LogPattern } from "@dbg/proposal";
import type { Analysis } from "./conclude.js";
import { serviceIdOf } from "./detect/detector.js";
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

export interface Webhook {
  url: string;
  /** By default Slack's for an address of Slack's, and else plain JSON. */
  format?: "slack" | "json" | undefined;
}

const MOST_LINES = 20;
const REQUEST_MS = 10_000;
const HEADERS = { "content-type": "application/json" };

/** If `Retry-After` asks for more than a minute, the patterns stay news for a later run. */
const retry = new RetryPolicy({ maxAttempts: 3, initialDelayMs: 500, maxDelayMs: 5000, maxRetryAfterMs: 60_000 });

export function checkWebhook({ url }: Webhook): void {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return;
  throw new DbgError("invalid_option", "The webhook is not an http or https URL.", {
    hint: "For example: --webhook https://hooks.example.com/dbg",
  });
}

/** Posts patterns to the user's address, and to no other: it follows no redirect. Gives why it failed, if it did. */
async function notify(
  patterns: readonly (LogPattern & { proposal: string | null })[],
  { url, format }: Webhook,
  signal?: AbortSignal,
): Promise<string | null> {
  const isSlack = (format ?? (new URL(url).hostname === "hooks.slack.com" ? "slack" : "json")) === "slack";
  const lines = patterns
    .slice(0, MOST_LINES)
    .map(
      ({ impact, type, agent, error_type, message, detail, proposal }) =>
        `${impact} ${type} in ${agent}${error_type ? ` (${error_type}${message ? `: ${message.slice(0, 200)}` : ""})` : ""}: ${detail}${proposal ? `. Proposal ${proposal}` : ""}`,
    );
  const more = patterns.length > MOST_LINES ? [`and ${patterns.length - MOST_LINES} more`] : [];
  // Text from a log must not mention anyone or become a link.
  const text = [...lines, ...more].join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const body = JSON.stringify(isSlack ? { text, mrkdwn: false, parse: "none" } : { schemaVersion: 1, patterns });
  const post = async (): Promise<void> => {
    const limit = AbortSignal.any([AbortSignal.timeout(REQUEST_MS), ...(signal ? [signal] : [])]);
    const response = await fetch(url, { method: "POST", headers: HEADERS, body, redirect: "manual", signal: limit });
    await response.body?.cancel();
    const { ok, status, headers } = response;
    if (!ok) throw Object.assign(new Error(`status ${status}`), { status, headers });
  };
  try {
    await retry.execute(post, { signal });
    return null;
  } catch (error) {
    signal?.throwIfAborted();
    // The address is a secret, and some errors quote it.
    const { status, cause, name } = error as Error & { status?: number; cause?: { code?: string } };
    return `The webhook was not told: ${status ? `it answered with status ${status}` : (cause?.code ?? name)}.`;
  }
}
