import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPatch, type Proposal } from "@dbg/proposal";
import { onTestFinished } from "vitest";
import { openStore, type Store } from "../src/index.js";

export type Files = Record<string, string>;

export function folderWith(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "dbg-store-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  return root;
}

export function contents(root: string): Files {
  return Object.fromEntries(readdirSync(root).map((file) => [file, readFileSync(join(root, file), "utf8")]));
}

export function newStoreFile(): string {
  return join(folderWith(), "dbg.db");
}

export async function open(file: string = newStoreFile()): Promise<Store> {
  const store = await openStore(file);
  onTestFinished(() => store.close());
  return store;
}

export function proposalFor(id: string, before: Files = {}, after: Files = {}): Proposal {
  const changes = Object.entries(before).map(([file, text]) => ({
    file,
    before: Buffer.from(text),
    after: Buffer.from(after[file] ?? text),
  }));
  const cause = { file: "a.js", line: 1, column: 1, length: 1, code: [] };
  return {
    schemaVersion: 1,
    id,
    project: "/shop",
    origin: { kind: "command", command: ["npm", "test"], cwd: "." },
    fingerprint: "f1",
    createdAt: "2025-01-01T00:00:00.000Z",
    status: "open",
    outcome: "fixed",
    title: "A wrong line",
    failure: null,
    suspects: [],
    hypotheses: [],
    remedy: {
      claim: "A wrong line",
      cause,
      patch: createPatch(changes),
      proposer: "search",
      family: "boundary",
      checks: [],
    },
    alternatives: [],
    confidence: { value: 0.9, basis: "the only one to pass", method: "rivals" },
    tried: [],
    iterations: 1,
    stoppedBy: null,
    notes: [],
    durationMs: 1000,
  };
}
