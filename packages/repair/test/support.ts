import type { Snapshot, TestResult } from "@dbg/runner";
import {
  canWeave,
  Codebase,
  Places,
  proposersFor,
  Reach,
  type Candidate,
  type Evidence,
  type SourceFile,
} from "../src/index.js";

/** A snapshot that is only read. */
export function snapshotOf(files: Record<string, string>, ignored: Record<string, string> = {}): Snapshot {
  const all = { ...files, ...ignored };
  return {
    project: { root: "/project", cwd: ".", stateDir: "/project/.dbg" },
    files: Object.keys(files),
    read: (file: string) => (file in all ? Buffer.from(all[file]!) : null),
  } as unknown as Snapshot;
}

export const codebaseOf = (files: Record<string, string>, command = ["npm", "test"], protect: string[] = []) =>
  new Codebase(snapshotOf(files), { command, protect, testFiles: [] });

export const testResult = (name: string, status: TestResult["status"], hits: Map<number, number>): TestResult => ({
  ...{ id: name, name, file: null, status, error: null },
  ...{ durationMs: 1, spawned: false, hits, steps: 0 },
});

interface Failure {
  error?: { type: string; message: string; expected?: string; actual?: string };
  /** More files of the project. */
  others?: Record<string, string>;
  line?: number;
}

/** Every candidate for a file, as if all its lines were suspect. */
export const candidatesFor = (...failure: Parameters<typeof evidenceFor>): Candidate[] =>
  proposersFor(evidenceFor(...failure)).flatMap((propose) => propose());

export function evidenceFor(text: string, file = "src/a.js", { error, others, line = 1 }: Failure = {}): Evidence {
  const codebase = codebaseOf({ [file]: text, ...others });
  const source = codebase.open(file) as SourceFile;
  const nodes = (source.tree?.descendants() ?? []).filter(
    ({ role, kind }) => /statement|value|target/.test(role) && !/function|block|class|import/.test(kind),
  );
  const reach = new Reach(new Places([source]), {
    tests: error ? [{ ...testResult("t", "failed", new Map()), error: { stack: "", ...error } }] : [],
    outside: { hits: new Map(), steps: 0, values: new Map() },
  });
  const suspects = [{ source, line, nodes, score: 1, reasons: [] }];
  return { codebase, reach, suspects, changes: [], errors: error ? [error] : [] };
}

/** Some of the candidates that can share a build, spread evenly over all of them. */
export function sampleOf(candidates: Candidate[], size: number): Candidate[] {
  const all = candidates.filter(canWeave);
  return all.filter((_candidate, index) => index % Math.ceil(all.length / size) === 0);
}
