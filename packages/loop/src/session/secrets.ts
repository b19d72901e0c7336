import path from "node:path";
import { isPlainWords, redactText, secretsInText, secretValues } from "@dbg/core";
import { cached } from "@dbg/repair";
import { secretsIn, type Snapshot } from "@dbg/runner";
import { escapeRegExp } from "es-toolkit";
import { runtimeOf } from "./code.js";

const TEST = /(^|[/._-])(tests?|specs?|fixtures?)[/._-]/i;
const SETTINGS =
  /(^|[/._-])(config|settings|secrets?|credentials?|constants|env|db|database|local)([._-][^/]*)?\.\w+$/i;
const MOST = { settings: 100, sources: 2000, bytes: 256 * 1024 };
const ASSIGNED = /(?<![\w.-])([\w.-]+)["']?(?:: \w+ ?=| ?[:=]) ?(["'`])((?:(?!\2).){8,200})\2/g;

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
export function secretsWrittenIn(files: Iterable<string>, snapshot: Snapshot): string[] {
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
export function exceptOwnWords(secrets: readonly string[], snapshot: Snapshot): string[] {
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
