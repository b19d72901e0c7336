import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../../tooling/test/support/project.js";
import { Records } from "../../src/records.js";
import { stateLog, trimPrograms, writeState } from "../../src/state-limits.js";

const MB = 2 ** 20;

function newState(files: Record<string, string> = {}) {
  const folder = folderWith(files);
  return { ...folder, project: { root: folder.root, cwd: ".", stateDir: folder.root } };
}

/** Oldest first, a second apart from `since`. */
function writeAnswers(stateDir: string, count: number, since = 1000): string[] {
  return Array.from({ length: count }, (_, at) => {
    const file = writeState(stateDir, "answers", `${randomUUID()}.txt`, "text");
    fs.utimesSync(file, since + at, since + at);
    return file;
  });
}

test("a folder keeps its newest files", () => {
  const files = writeAnswers(newState().root, 55);
  expect(files.filter(fs.existsSync)).toEqual(files.slice(5));
});

test("the file just written stays, even if it is too large and the others' times lie ahead", () => {
  const { root } = newState();
  const others = writeAnswers(root, 3, Date.now() / 1000 + 3600);
  const file = writeState(root, "answers", `${randomUUID()}.txt`, "x".repeat(33 * MB));
  expect([...others, file].filter(fs.existsSync)).toEqual([file]);
});

test("the user's files and links stay, and a killed writer's draft goes", () => {
  const draft = `answers/${randomUUID()}.txt.123.draft`;
  const link = `answers/${randomUUID()}.txt`;
  const state = newState({ "answers/mine.txt": "mine", [draft]: "" });
  fs.symlinkSync("mine.txt", state.at(link));
  for (const file of ["answers/mine.txt", link, draft]) fs.lutimesSync(state.at(file), 1, 1);

  writeAnswers(state.root, 51);

  expect(["answers/mine.txt", link, draft].filter(state.has)).toEqual(["answers/mine.txt", link]);
});

test("the programs that wrote longest ago lose their records, and nothing else", () => {
  const state = newState({ "captures/job0/notes.txt": "mine" });
  for (let at = 0; at < 202; at++) {
    new Records(state.project, "captures", `job${at}`).write(Records.newId(), "json", "{}");
    fs.utimesSync(state.at(`captures/job${at}`), 1000 + at, 1000 + at);
  }

  trimPrograms(state.project, "captures");

  expect(Records.list(state.project)).toHaveLength(200);
  expect(fs.readdirSync(state.at("captures/job0"))).toEqual(["notes.txt"]);
  expect(state.has("captures/job1")).toBe(false);
});

test("a full log keeps its last whole lines, and whoever has it open writes on in the emptied one", () => {
  const line = `${"x".repeat(999)}\n`;
  const state = newState({ "services.log": `${line.repeat(9000)}last\n` });
  const service = fs.openSync(state.at("services.log"), "a");

  stateLog(state.project, "services.log");
  fs.writeSync(service, "next\n");
  fs.closeSync(service);
  stateLog(state.project, "services.log");

  expect(state.read("services.log")).toBe("next\n");
  expect(state.read("services.log.1") === `${line.repeat(Math.floor((4 * MB) / 1000))}last\n`).toBe(true);
});
