/**
 * What dbg and the guard inside a run's Node and Python processes say to each other. Both ways it is lines of a word, a
 * tab and a value, which Python reads without importing anything.
 */

/** Holds the path of the run's policy. Its log is that path with `LOG_SUFFIX`. */
export const GUARD_VARIABLE = "DBG_GUARD";
export const LOG_SUFFIX = ".log";

/** Set for a child: `changed` if changed code started it, else `1`. Such a child is never set-up. */
export const PARENT_VARIABLE = "DBG_GUARD_PARENT";

/** Set once a process has started itself again under the policy's `wrapper`. */
export const WRAPPED_VARIABLE = "DBG_GUARD_WRAPPED";

/**
 * What a run does that reaches beyond its own memory and sandbox. `guard` is a runtime in which the guard ran, `listen`
 * a port or a socket of its own, `service` a server on this machine that it did not start, and `connect` any other.
 */
export type EffectKind = "guard" | "write" | "start" | "listen" | "service" | "connect" | "signal";

export type PolicyKey =
  /** The effects of the unchanged command. */
  | EffectKind
  /** `open`, `loopback`, or `own` for only the servers that the run started. */
  | "network"
  /** A port on which a server listened before the run began, or `*` where the system does not tell. */
  | "busy"
  /** The start of paths that are the run's own. */
  | "writable"
  /** The name of a package manager or a launcher, which is not guarded. */
  | "setup"
  /** Present in a confined run, with the folder that stands for `/` in its private copies. */
  | "confined"
  /** A path that has a private copy. */
  | "copied"
  /** A folder whose new entries are private. */
  | "shared"
  /** Matches the path of a test. */
  | "tests"
  /** A file of the copy that is newer than so many milliseconds was written by dbg, or built from one that was. */
  | "since"
  /** Present where the system does not hold other programs, so that they must get the arguments that they had. */
  | "strict"
  /** A word of the command under which a guarded process starts itself again. */
  | "wrapper";

/** A refusal of changed code is logged as this word, with the effect's kind and target as its value. */
export const REFUSED = "refused";

export const formatLine = (key: string, value: string): string => `${key}\t${value.replaceAll("\n", " ")}\n`;

export function parseLines(text: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [, key = "", value = ""] of text.matchAll(/^(\w+)\t(.*)$/gm)) {
    const list = values.get(key) ?? [];
    list.push(value);
    values.set(key, list);
  }
  return values;
}
