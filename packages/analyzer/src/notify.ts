import { DbgError, RetryPolicy } from "@dbg/core";
import type { LogPattern } from "@dbg/proposal";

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
export async function notify(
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
