import { isPlainWords, REDACTED, redactText, secretsInText, secretValues } from "@dbg/core";
import type { Snapshot } from "@dbg/runner";
import { exceptOwnWords, secretsOf, secretsWrittenIn } from "./secrets.js";

/** Fields that must stay as they are to be of use: a patch has to apply, and a path to lead somewhere. */
const VERBATIM = new Set(["patch", "pattern", "file", "project", "id", "fingerprint", "cwd"]);
const TITLES = new Set(["name", "failingTest", "passingTest"]);

/** What `hiddenByName` has hidden. */
const seen = new WeakMap<Snapshot, string[]>();

/** Text in a variable such as `password` is a secret, though nothing about the text itself may show that. */
export function hiddenByName(expression: string, value: string | null, snapshot: Snapshot): string | null {
  const name = /(\w+)\W*$/.exec(expression)?.[1] ?? "";
  if (value === null || !/^b?["']/.test(value) || !secretValues({ [name]: value }).includes(value)) return value;
  const text = value.replace(/^b?["']|(?:["']|…|\.\.\.)$/g, "");
  if (!isPlainWords(text)) seen.set(snapshot, [...(seen.get(snapshot) ?? []), ...secretValues({ [name]: text })]);
  return REDACTED;
}

/** Hides secrets in all of a result that is shown as evidence, also those that its suspects' files and some `others` spell out. */
export function redacted<T extends object>(shown: T, snapshot: Snapshot, others: readonly string[] = []): T {
  const { suspects = [], chain = [] } = shown as Partial<Record<"suspects" | "chain", readonly { file: string }[]>>;
  const files = [...suspects, ...chain].map(({ file }) => file);
  return withTexts(shown, hiderOf(shown, snapshot, [...files, ...others])) as T;
}

/**
 * Hides the secrets that the command could have read, that some source files spell out, or that any text in the
 * evidence gives away. The names of the evidence's tests stay readable wherever they are quoted.
 */
export function hiderOf(evidence: unknown, snapshot: Snapshot, files: Iterable<string>): (text: string) => string {
  const texts = new Set<string>();
  const names = new Set<string>();
  withTexts(evidence, (text, key) => {
    (TITLES.has(key) ? names : texts).add(text);
    return text;
  });
  const found = [...secretsWrittenIn(files, snapshot), ...[...texts].flatMap((text) => secretsInText(text))];
  const secrets = [...secretsOf(snapshot), ...(seen.get(snapshot) ?? []), ...exceptOwnWords(found, snapshot)];
  // A runner prints a suite's name apart from its tests'.
  const titles = [...names].flatMap((name) => [name, ...name.split(/ > |::/)]);
  return (text) => redactText(text, secrets, titles);
}

function withTexts(value: unknown, change: (text: string, key: string) => string, key = ""): unknown {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((item) => withTexts(item, change, key));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, VERBATIM.has(name) ? inner : withTexts(inner, change, name)]),
  );
}
