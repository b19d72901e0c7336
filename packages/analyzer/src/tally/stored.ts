import { redactText } from "@dbg/core";
import type { Thrown } from "../read/exception.js";
import type { Tally } from "./tally.js";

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

/** The reviver for what `toStored` wrote. */
export const revive = (_key: string, value: { map?: [unknown, unknown][]; set?: unknown[] } | null): unknown =>
  value?.set ? new Set(value.set) : value && !Array.isArray(value) && value.map ? new Map(value.map) : value;
