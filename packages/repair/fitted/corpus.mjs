// Reads a corpus of real fixes. docs/internals/benchmarks.md describes the folder.
import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import { Codebase } from "../dist/index.js";

/**
 * @typedef {object} Bug
 * @property {string} folder
 * @property {string} project
 * @property {boolean} small
 * @property {boolean} [slip] whether it is a slip of the hand, which tests catch before it reaches any history
 * @property {Record<string, number[]>} lines those that the real fix changed, by file
 * @property {string[]} [command] of a bug that can be run
 * @property {string[]} [protect] files of its harness
 * @property {string} [test] the code that the fix added to the tests
 */

/** @type {(corpus: string) => Bug[]} */
export const bugsIn = (corpus) =>
  fs
    .readdirSync(corpus)
    .sort()
    .map((id) => path.resolve(corpus, id))
    .filter((folder) => fs.existsSync(path.join(folder, "bench.json")))
    .map((folder) => ({ folder, ...JSON.parse(fs.readFileSync(path.join(folder, "bench.json"), "utf8")) }));

/**
 * One project in four is kept out of the edits and the ranking, to measure them on.
 * @type {(one: Bug) => boolean}
 */
export const isKeptBack = ({ project, slip }) => !slip && crc32(project) % 4 === 0;

/** @type {(bug: Bug, files: string[], testFiles?: string[]) => Codebase} */
export function codebaseOf({ folder, command = [], protect = [] }, files, testFiles = ["unknown"]) {
  const root = path.join(folder, "project");
  /** @type {(file: string) => Buffer | null} */
  const read = (file) => (files.includes(file) ? fs.readFileSync(path.join(root, file)) : null);
  return new Codebase({ project: { root, cwd: "." }, files, read }, { command, protect, testFiles });
}

/** @type {(bug: Bug, file: string) => string} */
export const fixedText = ({ folder }, file) => fs.readFileSync(path.join(folder, "fixed", file), "utf8");

/** @type {(code: string) => string} */
const withoutLayout = (code) =>
  code
    .replace(/^\s*(#|\/\/|\/\*|\*).*|\s(#|\/\/) .*/gm, "")
    .replace(/,(?=\s*[)\]}])|[\s;{}]/g, "")
    .replaceAll("'", '"');

/** @type {(code: string) => string} */
const withoutSpelling = (code) =>
  withoutLayout(code.replace(/\b(undefined|void 0)\b/g, "null"))
    .replace(/([=!])==/g, "$1=")
    .replace(/\?\?/g, "||");

/**
 * What takes out of code all that two people who make one fix might write otherwise, but not that fix itself.
 * @type {(before: string, after: string) => (code: string) => string}
 */
export const essenceFor = (before, after) =>
  withoutSpelling(before) === withoutSpelling(after) ? withoutLayout : withoutSpelling;

/** @type {(bug: Bug, file: string, line: number, within?: number) => boolean} */
export const isFaulty = ({ lines }, file, line, within = 0) =>
  lines[file]?.some((one) => Math.abs(one - line) <= within) ?? false;
