import path from "node:path/posix";
import { minBy } from "es-toolkit";
import { surplus } from "../collections.js";
import type { Node } from "../syntax/node.js";
import { nameOfFunction } from "../syntax/queries.js";
import { splice } from "../syntax/splice.js";
import { versionOf, type Change, type ChangedFile, type Version } from "./change.js";
import { isQuoted, normalised, renamed, tokensOf, valueOf } from "./tokens.js";

/** A file of tests as it was, brought up to date with what the change has only renamed. */
export interface FollowedTest {
  changed: ChangedFile;
  /** With every new name, to compare with the tests as they are. */
  version: Version;
  /** The tests' titles and the test functions' names, old to new. */
  titles: [string, string][];
  /** With only the source's new names and imports, to run. Null if the source still has all that it used. */
  runnable: { file: string; text: string } | null;
}

const REQUIRE = /^(const|let|var)\s[^=]+=\s*(require|await import)\([^)]*\)[\w.]*;?$/;
const MODULE_PATH = /^"([.@~#].*\/|\w+(\.\w+)+"$)/;
/** The places round a word whose tokens tell whether another word has taken its place. */
const WINDOW = Array.from({ length: 28 }, (_item, index) => index - 3);
const LEAST_ALIKE = 3;

export const isImport = (node: Node): boolean => node.kind === "import" || REQUIRE.test(node.text);

export function followedTests(change: Change): FollowedTest[] {
  const gone = namesOnlyIn("old", change);
  const introduced = namesOnlyIn("now", change);
  return change
    .withRole("test")
    .filter(({ before }) => before)
    .map((changed) => {
      const { old } = changed;
      const now = successorOf(changed, change);
      if (!old.tree || !now?.tree) return { changed, version: old, titles: [], runnable: null };
      const ofSource = renamesOf(old, now, isAmong(gone), isAmong(introduced));
      const own = renamesOf(old, now, isOwnName(old), isOwnName(now));
      const withNames = (names: Map<string, string>): Version =>
        versionOf(old.file, Buffer.from(renamed(old.text, old.file, names)));
      const lost = importsOnlyIn(old, now);
      const follows = ofSource.size > 0 || lost.some(({ text }) => wordsIn(text).some((word) => gone.has(word)));
      return {
        changed,
        version: withNames(new Map([...own, ...ofSource])),
        titles: [...own].map(([from, to]) => [valueOf(from), valueOf(to)]),
        runnable: follows ? { file: now.file, text: withImportsOf(now, withNames(ofSource), change) } : null,
      };
    });
}

/** The modules and declared names that a file of the source has on one side of the change alone. */
function namesOnlyIn(side: "old" | "now", change: Change): Set<string> {
  return new Set(
    change.code.flatMap((changed) => {
      const other = changed[side === "old" ? "now" : "old"];
      const kept = new Set(tokensOf(other.text, other.file));
      const names = declaredIn(changed[side]).filter((name) => !kept.has(name));
      return changed[side === "old" ? "after" : "before"] ? names : [...names, stemOf(changed.file)];
    }),
  );
}

const declaredIn = ({ nodes }: Version): string[] =>
  nodes.flatMap((node) => [
    ...node.declared.filter((one) => !one.node.closest(isImport)).map(({ name }) => name),
    ...(node.kind === "function" ? [nameOfFunction(node) ?? []].flat() : []),
  ]);

const stemOf = (file: string): string => path.parse(file.replace(/\/(index|__init__)\.\w+$/, "")).name;

const wordsIn = (text: string): string[] => text.match(/[\w$-]+/g) ?? [];

const isAmong = (names: ReadonlySet<string>) => (token: string) =>
  isQuoted(token) ? MODULE_PATH.test(token) && wordsIn(token).some((word) => names.has(word)) : names.has(token);

function isOwnName(version: Version): (token: string) => boolean {
  const tokens = tokensOf(version.text, version.file);
  const titles = tokens.filter((token, at) => isQuoted(token) && /^(test|it|specify)$/.test(tokens[at - 1] ?? ""));
  const names = new Set([...titles, ...declaredIn(version)]);
  return (token) => names.has(token);
}

/** Pairs each word that has left a file with the new word that stands among the same tokens. */
function renamesOf(
  old: Version,
  now: Version,
  mayGo: (token: string) => boolean,
  mayCome: (token: string) => boolean,
): Map<string, string> {
  const before = tokensOf(old.text, old.file);
  const after = tokensOf(now.text, now.file);
  const placesOnlyIn = (tokens: string[], others: string[], isWanted: typeof mayGo): [string, number][] => {
    const seen = new Set(others);
    return tokens.flatMap((token, at) => (!seen.has(token) && seen.add(token) && isWanted(token) ? [[token, at]] : []));
  };
  const additions = placesOnlyIn(after, before, mayCome);
  const pairs = placesOnlyIn(before, after, mayGo).flatMap(([from, here]) =>
    additions
      // A function that loses the prefix is no longer a test.
      .filter(([to]) => isQuoted(from) === isQuoted(to) && /^test/i.test(from) === /^test/i.test(to))
      .map(([to, there]) => ({
        from,
        to,
        alike: WINDOW.filter((step) => before[here + step] === after[there + step]).length,
      })),
  );
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to, alike } of pairs.sort((one, other) => other.alike - one.alike)) {
    if (alike < LEAST_ALIKE || names.has(from) || taken.has(to)) continue;
    names.set(from, to);
    taken.add(to);
  }
  return names;
}

/** The file itself, or the new file of tests that has most of its words. */
function successorOf({ old, now, after }: ChangedFile, change: Change): Version | undefined {
  if (after) return now;
  const words = tokensOf(old.text, old.file);
  const added = change.withRole("test").flatMap((file) => (file.before ? [] : file.now));
  const missingIn = ({ text, file }: Version): number => surplus(tokensOf(text, file), words).length;
  const nearest = minBy(added, missingIn);
  return nearest && 2 * missingIn(nearest) < words.length ? nearest : undefined;
}

function importsOnlyIn(version: Version, other: Version): Node[] {
  const importsOf = ({ tree }: Version): Node[] => tree?.children.filter(isImport) ?? [];
  return surplus(importsOf(other), importsOf(version), ({ text }) => normalised(text, version.file));
}

/** New files of the tests are not imported, since one of them could stand in for the source. */
function withImportsOf(now: Version, old: Version, change: Change): string {
  const helpers = change.withRole("test").flatMap(({ file, before }) => (before ? [] : stemOf(file)));
  const isHelper = ({ text }: Node): boolean => {
    const module = /["']([^"']+)["']/.exec(text)?.[1] ?? /^\w+\s+(\S+)/.exec(text)?.[1]?.replaceAll(".", "/") ?? "";
    return helpers.includes(path.basename(module).replace(/\.[cm]?[jt]sx?$/, ""));
  };
  const gained = importsOnlyIn(now, old).flatMap((node) => (isHelper(node) ? [] : node.text));
  const edits = importsOnlyIn(old, now).map(({ start, end }, index) => ({
    start,
    end,
    text: index === 0 ? gained.join("\n") : "",
  }));
  return splice(old.text, edits);
}
