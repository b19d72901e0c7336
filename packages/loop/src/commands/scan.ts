import { redactText } from "@dbg/core";
import type { Lesson, Sibling } from "@dbg/proposal";
import { Codebase, occurrencesOf } from "@dbg/repair";
import { takeSnapshot, type Project } from "@dbg/runner";
import { Memory } from "../propose/lessons/memory.js";
import { keyOf } from "../session/code.js";
import { secretsOf } from "../session/redact.js";

export interface ScanOptions {
  project: Project;
  lessons: readonly Lesson[];
  /** Globs of files to leave out, besides tests, built files and dependencies. */
  protect?: readonly string[];
  signal?: AbortSignal;
}

export interface Scan {
  /** How many remembered mistakes were looked for, in how many files. */
  patterns: number;
  files: number;
  /** The files that do not parse, and so were not searched. */
  unparsed: string[];
  /** Each with the id of its lesson. No test has shown any to be wrong. */
  findings: (Sibling & { lesson: string })[];
}

/** Looks for the mistakes that accepted patches mended. It runs none of the project's code. */
export async function scan({ project, lessons, protect = [], signal }: ScanOptions): Promise<Scan> {
  const { accepted } = new Memory(lessons);
  if (accepted.length === 0) return { patterns: 0, files: 0, unparsed: [], findings: [] };

  const snapshot = await takeSnapshot(project, { signal });
  try {
    const languages = new Set(accepted.map(({ pattern }) => pattern.language));
    const codebase = new Codebase(snapshot, { command: [], protect, testFiles: [] });
    const sources = codebase.sources.filter(({ language }) => languages.has(language.name));
    const secrets = secretsOf(snapshot);
    const found = accepted.flatMap(({ pattern, lesson }) =>
      occurrencesOf(pattern, sources).map(({ file, line, text, suggestion }) => ({
        file,
        line,
        text: redactText(text, secrets),
        suggestion: redactText(suggestion, secrets),
        lesson: lesson.id,
      })),
    );
    const findings = new Map(found.map((one) => [`${keyOf(one)}:${one.suggestion}`, one]));
    return {
      patterns: accepted.length,
      files: sources.length,
      unparsed: sources.filter(({ tree }) => !tree).map(({ path }) => path),
      findings: [...findings.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    };
  } finally {
    await snapshot.dispose();
  }
}
