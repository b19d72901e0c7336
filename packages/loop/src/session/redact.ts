import path from "node:path";
import { isPlainWords, REDACTED, redactText, secretsInText, secretValues } from "@dbg/core";
import { cached } from "@dbg/repair";
import { secretsIn, type Snapshot } from "@dbg/runner";
import { escapeRegExp } from "es-toolkit";
import { runtimeOf } from "./code.js";

/** Fields that must stay as they are to be of use: a patch has to apply, and a path to lead somewhere. */
const VERBATIM = new Set(["patch", "pattern", "file", "project", "id", "fingerprint", "cwd"]);
const TITLES = new Set(["name", "failingTest", "passingTest"]);
const TEST = /(^|[/._-])(tests?|specs?|fixtures?)[/._-]/i;
const SETTINGS =
  /(^|[/._-])(config|settings|secrets?|credentials?|constants|env|db|database|local)([._-][^/]*)?\.\w+$/i;
const MOST = { settings: 100, sources: 2000, bytes: 256 * 1024 };
const ASSIGNED = /(?<![\w.-])([\w.-]+)["']?(?:: \w+ ?=| ?[:=]) ?(["'`])((?:(?!\2).){8,200})\2/g;

/** What `redactByName` has hidden. */
const seen = new WeakMap<Snapshot, string[]>();

/** Text in a variable such as `password` is a secret, though nothing about the text itself may show that. */
export function redactByName(expression: string, value: string | null, snapshot: Snapshot): string | null {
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
  return withTexts(shown, redactorOf(shown, snapshot, [...files, ...others])) as T;
}

/**
 * Hides the secrets that the command could have read, that some source files spell out, or that any text in the
 * evidence gives away. The names of the evidence's tests stay readable wherever they are quoted.
 */
export function redactorOf(evidence: unknown, snapshot: Snapshot, files: Iterable<string>): (text: string) => string {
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

const known = new WeakMap<Snapshot, string[]>();

/** The secrets that the command could have read. */
export function secretsOf(snapshot: Snapshot): string[] {
  return cached(known, snapshot, () => {
    const { root, cwd } = snapshot.project;
    const settings = snapshot.files.filter((file) => SETTINGS.test(file) && !TEST.test(file)).slice(0, MOST.settings);
    const all = [...secretsIn([root, path.join(root, cwd)]), ...secretsWrittenIn(settings, snapshot)];
    return exceptOwnWords(all, snapshot);
  });
}

/** The secrets that some files spell out. A plain word under a secret's name is none, as in `token = "identifier"`. */
function secretsWrittenIn(files: Iterable<string>, snapshot: Snapshot): string[] {
  return [...new Set(files)].flatMap((file) => {
    const text = textOf(file, snapshot);
    const assigned = [...(runtimeOf(file) ? text.matchAll(ASSIGNED) : [])].flatMap(([, name = "", , value = ""]) =>
      /^[a-z_ ]+$/i.test(value) || (/\s/.test(value) && isPlainWords(value)) ? [] : secretValues({ [name]: value }),
    );
    return [...assigned, ...secretsInText(text)];
  });
}

/**
 * Leaves out the plain words that the project names its own files, functions and tests with. `API_TOKEN=checkout` makes
 * no secret of "checkout", and hiding it in a name that anyone can read would give it away.
 */
function exceptOwnWords(secrets: readonly string[], snapshot: Snapshot): string[] {
  const kept = new Set(secrets);
  const doubtful = new Set(secrets.filter(isPlainWords));
  if (doubtful.size === 0) return [...kept];
  const sources = snapshot.files.filter(runtimeOf);
  const testsFirst = [...sources.filter((file) => TEST.test(file)), ...sources.filter((file) => !TEST.test(file))];
  for (const file of testsFirst.slice(0, MOST.sources)) {
    if (doubtful.size === 0) break;
    const text = `def ${file}\n${textOf(file, snapshot)}`;
    for (const words of doubtful) {
      if (!text.includes(words) || !isNameIn(redactText(text), words)) continue;
      doubtful.delete(words);
      kept.delete(words);
    }
  }
  return [...kept];
}

function isNameIn(source: string, words: string): boolean {
  const declaration = String.raw`\b(?:def|class|function|const|let|var|exports)[ .][\w./-]*`;
  const title = String.raw`\b(?:test|it|describe|suite)(?:\.\w+)*\(\s*(["'\x60])(?:(?!\1).)*`;
  return new RegExp(`(?:${declaration}|${title})${escapeRegExp(words)}`).test(source);
}

function textOf(file: string, snapshot: Snapshot): string {
  const bytes = snapshot.read(file);
  return bytes && bytes.length <= MOST.bytes ? String(bytes) : "";
}
