import { parseJson, plainText } from "@dbg/runner";
import { maskSecrets } from "../group/faults.js";
import type { AnalyzeOptions } from "../options.js";
import { Fields } from "../read/fields.js";
import { LineReader } from "../read/lines.js";
import { Shapes } from "../read/shapes.js";
import { Counter, sampleOf } from "../tally/counter.js";
import { hideSecrets, secretsOfTally, toStored, withoutSecrets } from "../tally/stored.js";
import { DAY_MS, SLACK_MS } from "../tally/tally.js";
import { describeOutside, latest, MOST_SAMPLES, type Stored } from "./stored.js";

export interface BatchOptions extends Pick<AnalyzeOptions, "days" | "fields"> {
  /** For records that name none. */
  service: string;
  /** Values to redact, besides those that look like secrets. */
  secrets?: readonly string[] | undefined;
}

export interface BatchAccount {
  /** What is kept of the batch, for `LogDigest.add`. Secrets are redacted from it. */
  digest: string;
  records: number;
  /** Those of the records that are older than the window, or dated in the future. */
  outsideWindow: number;
  /** Why those do not count, if there are any. */
  outsideNote: string | null;
  /** Whether any record has a time. Without one, equal bytes are no sign of the same batch. */
  isDated: boolean;
  skipped: number;
  firstSkipped: { line: number; cause: string } | null;
}

/** Reads logs that arrive in batches rather than lie in files. It grows faster as it learns the shapes of their lines. */
export class BatchReader {
  readonly #fields: Fields;
  readonly #shapes: Shapes;

  constructor(private readonly options: BatchOptions) {
    this.#fields = new Fields(options.fields);
    this.#shapes = new Shapes(this.#fields);
  }

  /** Takes lines in any format, or one JSON document: a record, a list of them, or an export of OpenTelemetry's. */
  read(bytes: Buffer): BatchAccount {
    const { service, days = 7, secrets = [] } = this.options;
    const now = Date.now();
    const samples = new Map() as Stored["samples"];
    const counter = new Counter({
      ...{ from: now - days * DAY_MS, to: now + SLACK_MS, marks: new Map(), mayRepeat: false },
      onFailure(key, time, thrown) {
        const kept = samples.get(key) ?? [];
        kept.push({ time, thrown });
        samples.set(key, kept.length > 2 * MOST_SAMPLES ? latest(kept) : kept);
      },
    });
    const source = {
      path: "-",
      bytes: bytes.length,
      modifiedAt: now,
      side: 0,
      service,
      kind: null,
      isContained: false,
    };
    const reader = new LineReader(source, counter, this.#fields, true, this.#shapes);
    const text = plainText(bytes);
    const document = documentIn(text);
    if (document) for (const record of [document].flat()) reader.readParsed(record);
    else reader.read(text.endsWith("\n") ? text : `${text.includes("\n") ? text : text.replaceAll("\r", "\n")}\n`);
    reader.end();

    const { tally } = counter;
    const known = secretsOfTally(tally, secrets);
    maskSecrets(tally, known);
    hideSecrets(tally, known);
    const stored: Stored = { schemaVersion: 1, tally, samples: new Map() };
    if (tally.ungrouped > 0) stored.ungroupedAt = tally.inside.last;
    if (tally.outside.count > 0) stored.strays = { ...tally.outside, at: now };
    for (const key of tally.groups.keys()) {
      const hidden = latest(samples.get(key) ?? []).map(({ time, thrown }) => ({
        time,
        thrown: withoutSecrets(sampleOf(thrown), known),
      }));
      stored.samples.set(key, hidden);
    }
    const { records, skipped, firstSkipped } = reader;
    return {
      digest: toStored(stored),
      records: records.count,
      outsideWindow: tally.outside.count,
      outsideNote: stored.strays ? describeOutside(stored.strays, days) : null,
      isDated: tally.undated < records.count,
      skipped,
      firstSkipped,
    };
  }
}

/** Null for lines. JSON lines show themselves by a second record at the start of a line. */
function documentIn(text: string): object | null {
  if (!/^\s*[[{]/.test(text) || /^\s*\{[^\n]*\n\{/.test(text)) return null;
  return parseJson<object>(text) ?? null;
}
