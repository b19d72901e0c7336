import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { decodeText } from "@dbg/runner";

/** One file of logs, or stdin. Plain data: it is sent to other threads. */
export interface Source {
  /** Absolute, or `-`. */
  path: string;
  bytes: number;
  modifiedAt: number;
  /** Tells it from the other sources. */
  side: number;
  /** For records that name no service: its folder in the execution log, its container, or its own name. */
  service: string;
  /** Set for the files of an execution log. */
  kind: "execution" | "errors" | "performance" | null;
  /** Whether it is one container's output, which no other file repeats. */
  isContained: boolean;
}

export interface Found {
  sources: Source[];
  /** From each service's `metadata.json`: expected values by name. */
  baselines: Map<string, Record<string, unknown>>;
}

const NO_LOGS = new Set([".dbg", ".git", "node_modules"]);
const MOST_FILES = 100_000;

/** The files under some paths. With `categories`, only those of the execution log's layout that are in one of them. */
export function findSources(paths: readonly string[], cwd: string, categories: readonly string[] = []): Found {
  const found: Found = { sources: [], baselines: new Map() };
  const seen = new Set<string>();
  const known = new Set<string>();
  const visit = (file: string, stats: fs.Stats): void => {
    if (seen.size === seen.add(`${stats.dev} ${stats.ino}`).size) return;
    if (seen.size > MOST_FILES)
      throw new DbgError("too_many_files", `There are more than ${MOST_FILES} files under ${paths.join(", ")}.`, {
        hint: "Name the folder that holds the logs.",
      });
    if (stats.isDirectory()) {
      for (const name of fs
        .readdirSync(file)
        .sort()
        .filter((one) => !NO_LOGS.has(one) && !one.startsWith("."))) {
        // A link may dangle, and a log may be rotated away at this moment.
        const inner = fs.existsSync(path.join(file, name))
          ? fs.statSync(path.join(file, name), { throwIfNoEntry: false })
          : undefined;
        if (inner?.isDirectory() || inner?.isFile()) visit(path.join(file, name), inner);
      }
    } else if (path.basename(file) === "metadata.json")
      found.baselines.set(path.basename(path.dirname(file)), baselinesIn(file));
    else {
      const category = path.basename(path.resolve(file, "../.."));
      known.add(category);
      if (categories.length === 0 || categories.includes(category))
        found.sources.push(sourceOf(file, stats, found.sources.length));
    }
  };
  for (const given of paths) {
    const file = path.resolve(cwd, given);
    if (given === "-")
      found.sources.push({
        path: "-",
        bytes: 0,
        modifiedAt: Date.now(),
        side: found.sources.length,
        service: "stdin",
        kind: null,
        isContained: false,
      });
    else if (fs.existsSync(file)) visit(file, fs.statSync(file));
    else
      throw new DbgError("no_logs", `There is no file or folder ${given}.`, {
        hint: "Name your logs: `dbg analyze PATH`, or - for stdin.",
      });
  }
  const unknown = categories.filter((category) => !known.has(category));
  if (unknown.length > 0 && known.size > 0) {
    throw new DbgError("unknown_category", `No logs are in the category ${unknown.join(", ")}.`, {
      hint: `A category is the folder above a service's own. There are: ${[...known].slice(0, 20).join(", ")}.`,
    });
  }
  return found;
}

function sourceOf(file: string, { size, mtimeMs }: fs.Stats, side: number): Source {
  const name = path.basename(file);
  const folder = path.basename(path.dirname(file));
  const kind = (/^(execution|errors|performance)-.*\.jsonl/.exec(name)?.[1] ?? null) as Source["kind"];
  const container = /^\d+\.log/.test(name)
    ? folder
    : (/^[^_]+_[^_]+_(.+)-[\da-f]{64}\.log/.exec(name)?.[1] ?? /^([\da-f]{12})[\da-f]{52}-json\.log/.exec(name)?.[1]);
  const own = name.replace(/([._-]\d[\d-]*)?(\.(log|jsonl?|ndjson|txt|out|gz)\b.*)?$/, "");
  const service = kind ? folder : (container ?? (/^(errors?|combined|out|stdout|stderr|)$/.test(own) ? folder : own));
  return {
    path: file,
    bytes: size,
    modifiedAt: Math.floor(mtimeMs),
    side,
    service,
    kind,
    isContained: container !== undefined,
  };
}

function baselinesIn(file: string): Record<string, unknown> {
  try {
    return {
      ...(JSON.parse(decodeText(fs.readFileSync(file)).text.trim()) as { performance_baseline?: object })
        .performance_baseline,
    };
  } catch {
    return {};
  }
}
