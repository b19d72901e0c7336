import { REDACTED } from "@dbg/core";
import type { ChainStep, Location } from "@dbg/proposal";
import { chainOf, type Flow, type Recording } from "@dbg/repair";
import { isSecretData, type Snapshot, type TraceChunk } from "@dbg/runner";
import { redactByName } from "../session/redact.js";

/** A value is cut short in a recording, so a secret is known by its start. */
const KNOWN_BY = 12;
const MOST = { files: 200, tokens: 400 };
const MAY_NAME_SECRET = /pass|pwd|secret|token|key|auth|cred/i;

/** How a value came about, from the first suspect that it depends on. Values in secrets' variables are hidden. */
export function chainFor(
  flow: Flow | null,
  suspects: readonly Location[],
  snapshot: Snapshot,
  isMended = false,
): ChainStep[] {
  return flow ? chainOf(flow, suspects, isMended).map((step) => withoutSecret(step, snapshot)) : [];
}

export function withoutSecret<Step extends ChainStep>(step: Step, snapshot: Snapshot): Step {
  const hidden = (value: string): string => redactByName(step.expression ?? "", value, snapshot) ?? value;
  return { ...step, value: hidden(step.value), ...(step.passing ? { passing: hidden(step.passing) } : {}) };
}

/** Hides each value that quotes a file of secrets: one of the project's own, or an ignored one that the run names. */
export function withoutSecretFiles<Chunk extends TraceChunk>(chunks: readonly Chunk[], snapshot: Snapshot): Chunk[] {
  const paths = chunks.flatMap(({ texts }) => texts.flatMap((text) => /["']([^"'\s]+)["']\)?$/.exec(text)?.[1] ?? []));
  const named = [...new Set(paths)]
    .filter(isSecretData)
    .flatMap((file) => file.split("/").map((_part, index, parts) => parts.slice(index).join("/")));
  const files = [...named, ...snapshot.files.filter(isSecretData)];
  const starts = files
    .slice(0, MOST.files)
    .flatMap((file) => String(snapshot.read(file) ?? "").match(/(?=[\w+/-]*\d)[\w+/-]{12,}/g) ?? [])
    .slice(0, MOST.tokens)
    .map((token) => token.slice(0, KNOWN_BY));
  const hidden = (text: string): string => (starts.some((start) => text.includes(start)) ? REDACTED : text);
  return chunks.map((chunk) => ({ ...chunk, texts: chunk.texts.map(hidden) }));
}

/** What was ever kept under a secret's name is hidden from now on, wherever else it is shown. */
export function learnSecrets({ steps }: Recording, snapshot: Snapshot): void {
  const named = steps.filter(({ writes = "", value }) => value < 0 && MAY_NAME_SECRET.test(writes));
  for (const { writes = "", text } of new Map(named.map((step) => [`${step.writes} ${step.value}`, step])).values())
    redactByName(writes, text, snapshot);
}
