// How well `dbg analyze` groups messages, on the 2,000-line samples of Loghub (Zhu, He, He, Liu and Lyu, ISSRE 2023), with
// one setting for all. Run `npm run build` first. Usage: node tooling/bench/grouping.mjs LOGHUB_FOLDER
import fs from "node:fs";
import path from "node:path";
import { root } from "../scripts/lib/workspace.mjs";
import { printTable } from "./lib/figures.mjs";

const [folder = ""] = process.argv.slice(2);
const fileOf = (/** @type {string} */ system) => path.join(folder, system, `${system}_2k.log_structured.csv`);
const systems = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => fs.existsSync(fileOf(name))) : [];
if (systems.length === 0) {
  console.log(
    "Skipped: give a folder that holds <System>/<System>_2k.log_structured.csv, from github.com/logpai/loghub.",
  );
  process.exit(0);
}

/** @type {{ groupMessages: (messages: string[]) => string[] }} */
const { groupMessages } = await import(`${root}/packages/analyzer/dist/index.js`);

const scores = systems.map((system) => {
  const [header = [], ...rows] = readCsv(fileOf(system));
  const [messages = [], truth = []] = ["Content", "EventId"].map((name) =>
    rows.map((row) => row[header.indexOf(name)] ?? ""),
  );
  const found = groupMessages(messages);
  const both = found.map((template, line) => `${truth[line]} ${template}`);
  const ours = sizes(found);
  const theirs = sizes(truth);
  const shared = sizes(both);
  // A line is right when its group holds exactly the lines of its event.
  return shared.filter((size, line) => size === ours[line] && size === theirs[line]).length / rows.length;
});
const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
printTable(
  ["System", "Accuracy"],
  [...systems.map((system, at) => [system, (scores[at] ?? 0).toFixed(3)]), ["Mean", mean.toFixed(3)]],
);

/**
 * For each label, how many have it.
 * @param {string[]} labels
 */
function sizes(labels) {
  const counts = new Map();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return labels.map((label) => counts.get(label));
}

/** @param {string} file */
function readCsv(file) {
  const lines = fs.readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
  return lines.map((line) =>
    Array.from(
      `${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g),
      ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare ?? "",
    ),
  );
}
