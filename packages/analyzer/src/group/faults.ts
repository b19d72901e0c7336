import { REDACTED, redactText } from "@dbg/core";
import { mergeGroup } from "../tally/merge.js";
import type { Group, Tally } from "../tally/tally.js";
import { placeOf } from "./frames.js";
import { generalise, mask, VARIABLE } from "./templates.js";

/** The groups that are one and the same error. */
export interface Fault extends Group {
  /** Its service, type and function. Unlike its key, that outlasts an edit which moves its line. */
  place: string;
  /** The masked messages that it was seen with, the most frequent first. */
  wordings: string[];
  /** Whether it also occurs before the window. */
  isOlder: boolean;
  /** The keys of its groups. */
  members: number[];
}

const MOST_WORDINGS = 20;

/** A mask may take only part of a secret, and the rest is then not recognised. Such a template is made again. */
export function maskSecrets({ groups }: Tally, secrets: readonly string[]): void {
  for (const group of groups.values()) {
    const hidden = redactText(group.sample.message, secrets);
    if (hidden !== group.sample.message) group.template = mask(hidden.replaceAll(REDACTED, VARIABLE));
  }
}

/** The most frequent first. */
export function faultsIn({ groups, earlier }: Tally): Fault[] {
  const alike = new Map<string, Group[]>();
  for (const group of [...groups.values()].sort((a, b) => b.count - a.count || a.key - b.key)) {
    const { service, type, frames, isRateLimit } = group;
    const key = JSON.stringify([service, type, frames.map(placeOf), frames[0]?.line, isRateLimit]);
    (alike.get(key) ?? alike.set(key, []).get(key))?.push(group);
  }
  return [...alike.values()]
    .flatMap((members) => joined(members, earlier))
    .sort((a, b) => b.count - a.count || a.first - b.first || a.key - b.key);
}

function joined(groups: readonly Group[], earlier: ReadonlySet<number>): Fault[] {
  const general = generalise(groups.map(({ template }) => template));
  const faults = new Map<string, Fault>();
  for (const group of groups) {
    const template = general.get(group.template) ?? group.template;
    const place = [group.service, group.type, group.frames[0] ? placeOf(group.frames[0]) : ""].join("\n");
    const fault = faults.get(template) ?? {
      ...group,
      template,
      place,
      count: 0,
      times: [],
      wordings: [],
      isOlder: false,
      members: [],
    };
    faults.set(template, fault);
    mergeGroup(fault, group);
    fault.members.push(group.key);
    fault.isOlder ||= earlier.has(group.key);
    if (fault.wordings.length < MOST_WORDINGS) fault.wordings.push(group.template);
  }
  return [...faults.values()];
}

/** The template of each message. Messages with the same one are the same error, as far as their words can tell. */
export function groupMessages(messages: readonly string[]): string[] {
  const masked = messages.map(mask);
  const general = generalise([...new Set(masked)]);
  return masked.map((template) => general.get(template) ?? template);
}
