import { DbgError } from "@dbg/core";
import { z } from "zod";
import { patternType, right } from "./api/shapes.js";

const MB = 2 ** 20;

const NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;

/** Gives milliseconds, or `undefined` for what is no duration. */
export type DurationParser = (text: string) => number | undefined;

function schemaWith(parseDuration: DurationParser) {
  const duration = z
    .union([z.string(), z.number()])
    .transform((value) => parseDuration(String(value)))
    .pipe(z.number("expected a duration such as 30s, 5m or 24h"));
  const text = z.string().min(1);
  const count = z.int().positive();
  const fraction = z.number().min(0).max(1);
  const command = z.union(
    [text.transform((line) => [line]), z.array(text).min(1)],
    "expected a command line, or its words",
  );

  const project = z.strictObject({
    git: text.optional(),
    branch: text.optional(),
    directory: text
      .refine((path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path), "expected a folder inside the repository")
      .optional(),
    setup: command.optional(),
    command: command.optional(),
    fixOn: z.array(patternType).default([]),
    fields: z.record(z.string(), text).optional(),
    thresholds: z
      .strictObject({
        recurring: count,
        errorRate: fraction,
        rateLimit: count,
        slowdown: z.number().positive(),
        minSamples: count,
      })
      .partial()
      .optional(),
    fix: z
      .strictObject({
        ...{ budget: duration, hangAfter: duration, maxIterations: count, thorough: z.boolean() },
        ...{ confidenceThreshold: fraction, jobs: count },
        ...{ protect: z.array(text), include: z.array(text), allowNetwork: z.boolean() },
        ...{ model: text, baseUrl: z.url(), modelSteps: count, agent: command, contextTokens: count },
      })
      .partial()
      .default({}),
  });

  const token = z.strictObject({
    name: text,
    sha256: z.string().regex(/^[\da-f]{64}$/, "expected the hash that `dbg token` prints, not the token"),
    rights: z.array(right).min(1),
    projects: z.array(text).optional(),
  });

  return z.strictObject({
    schemaVersion: z.literal(1, "this version of dbg reads only 1").default(1),
    projects: z.record(z.string(), project).default({}),
    tokens: z.array(token).default([]),
    analyzeEvery: duration.prefault("30m"),
    windowDays: z.number().positive().max(365).default(7),
    keepDays: z.number().positive().max(36_500).default(30),
    workerLostAfter: duration.prefault("30s"),
    limits: z
      .strictObject({
        bodyBytes: count.default(5 * MB),
        decompressedBytes: count.max(256 * MB).default(20 * MB),
        batchesPerMinute: count.default(6000),
        requestsPerMinute: count.default(1200),
        queuedRuns: count.default(100),
      })
      .prefault({}),
  });
}

/** The operator's settings, with durations in milliseconds. */
export type Settings = z.output<ReturnType<typeof schemaWith>>;
export type ProjectSettings = Settings["projects"][string];
export type TokenSettings = Settings["tokens"][number];

/** Checks what `file` holds, and fills in the defaults. */
export function parseSettings(given: unknown, file: string, parseDuration: DurationParser): Settings {
  const { data, error } = schemaWith(parseDuration).safeParse(given);
  const problems = data ? contradictions(data) : error.issues.map(({ path, message }) => [path.join("."), message]);
  if (data && problems.length === 0) return data;
  const said = problems.map(([where, what]) => (where ? `${where}: ${what}` : what));
  throw new DbgError("bad_config", `${file} cannot be used. ${said.join(". ")}.`, {
    hint: "The manual's docs/service.md lists the keys.",
  });
}

function contradictions({ projects, tokens }: Settings): string[][] {
  const found: string[][] = [];
  const entries = Object.entries(projects);
  for (const [name, { git, command, fixOn, ...rest }] of entries) {
    if (!NAME.test(name))
      found.push([`projects.${name}`, "a name has up to 64 letters, digits, dots, dashes and underscores"]);
    if (fixOn.length > 0 && !command) found.push([`projects.${name}.fixOn`, "a fix needs the project's `command`"]);
    for (const key of ["branch", "directory", "setup"] as const)
      if (git === undefined && rest[key] !== undefined) found.push([`projects.${name}.${key}`, "it needs `git`"]);
  }
  const local = entries.filter(([, { git }]) => git === undefined).map(([name]) => name);
  if (local.length > 1)
    found.push([
      "projects",
      `${local.join(" and ")} have no \`git\`, but only one can be the project that dbg is started in`,
    ]);
  tokens.forEach(({ sha256 }, at) => {
    if (tokens.findIndex((other) => other.sha256 === sha256) < at) found.push([`tokens.${at}`, "it is listed twice"]);
  });
  return found;
}
