import { redactText, secretsInText } from "@dbg/core";
import type { Thrown } from "../read/exception.js";
import type { Tally } from "./tally.js";

const MOST_SECRETS = 1000;

/** With the given secrets, those that one error gives away by their place or form: another may show them alone. */
export const secretsOfTally = ({ groups }: Tally, given: readonly string[]): string[] => [
  ...new Set(
    [...given, ...[...groups.values()].flatMap(({ sample }) => secretsInText(sample.message))].slice(0, MOST_SECRETS),
  ),
];

/** Comes before a tally is stored. */
export function hideSecrets({ groups }: Tally, secrets: readonly string[]): void {
  for (const group of groups.values()) {
    group.template = redactText(group.template, secrets);
    group.sample = withoutSecrets(group.sample, secrets);
  }
}

export const withoutSecrets = ({ type, message, stack }: Thrown, secrets: readonly string[]): Thrown => ({
  type,
  message: redactText(message, secrets),
  stack: redactText(stack, secrets),
});

/** JSON for a record that holds a tally, with its maps and sets. */
export const toStored = (record: object): string =>
  JSON.stringify(record, (_key, value: unknown) =>
    value instanceof Map ? { map: [...value] } : value instanceof Set ? { set: [...value] } : value,
  );

/** Reads what `toStored` wrote. A walk afterwards is several times faster than a reviver. */
export const fromStored = (text: string): unknown => revived(JSON.parse(text));

function revived(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const inner = value as Record<string, unknown>;
  if (Array.isArray(value)) return value.map(revived);
  if (inner.set) return new Set(inner.set as unknown[]);
  if (inner.map) return new Map((inner.map as unknown[][]).map(([key, one]) => [key, revived(one)]));
  for (const key in inner) inner[key] = revived(inner[key]);
  return inner;
}
