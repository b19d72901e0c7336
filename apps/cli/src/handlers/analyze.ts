import * as analyzer from "@dbg/analyzer";
import type { Analysis, AnalyzeOptions } from "@dbg/analyzer";
import type { ProposalStore } from "@dbg/proposal";
import { EXIT, type Answer, type Context } from "../commands/command.js";
import { UsageError } from "../parse.js";
import { analysisReport, updateReport } from "../report/analysis.js";
import { thresholdsOf } from "../settings/table.js";
import { duration, oneOf, positive, word } from "../settings/values.js";
import { withStore, withStoreIfAny } from "../store.js";
import { withProgress } from "../with-progress.js";
import { flagOf, misuse, pairsOf } from "./shared.js";

const IMPACTS: readonly string[] = ["low", "medium", "high", "critical"];

export async function analyze(context: Context): Promise<Answer> {
  const { project, flags, view } = context;
  const options = await optionsOf(context);
  const failOn = flagOf(context, "failOn", oneOf(...IMPACTS));
  const failing = failOn === undefined ? [] : IMPACTS.slice(IMPACTS.indexOf(failOn));
  const fails = ({ patterns }: Analysis): boolean =>
    patterns.some(({ impact }) => failing.includes(impact.toLowerCase()));
  const read = (store?: ProposalStore): Promise<Analysis> =>
    flags.watch ? watch({ ...options, store }, fails, context) : analyzer.analyze({ ...options, store });

  const found = (await (options.proposals ? withStore : withStoreIfAny)(project, read)) ?? (await read());
  const otherwise = flags.watch ? EXIT.interrupted : EXIT.success;
  return { status: fails(found) ? EXIT.negative : otherwise, json: found, text: () => analysisReport(found, view) };
}

/** Its one answer comes at the end, so what happens meanwhile goes to stderr. */
async function watch(
  options: AnalyzeOptions,
  fails: (found: Analysis) => boolean,
  context: Context,
): Promise<Analysis> {
  const { stderr, view, isJson, interrupts } = context;
  let last: Analysis | undefined;
  for await (const update of analyzer.watch({ ...options, intervalMs: flagOf(context, "interval", duration) })) {
    if (isJson) for (const pattern of update.fired) stderr.write(`${JSON.stringify(pattern)}\n`);
    else stderr.write(updateReport(update, last, view));
    last = update;
    if (fails(update)) break;
  }
  if (!last) throw interrupts.signal.reason;
  return last;
}

async function optionsOf(context: Context): Promise<AnalyzeOptions> {
  const { project, operands, flags, settings, userCommand, interrupts } = context;
  if (Boolean(flags.fix) !== userCommand.length > 0 || (flags.fix && flags.proposals === false))
    throw misuse(context, "--fix takes a command after `--`, and puts its patch into a proposal.", 2);
  const now = flagOf(context, "now", word);
  if (now !== undefined && !(/^\d{4}-\d\d-\d\d/.test(now) && Date.parse(now) > 0))
    throw new UsageError(`--now cannot be \`${now}\`.`, "Expected a time such as 2026-03-12T15:00:00Z.");
  return {
    project,
    paths: operands,
    days: flagOf(context, "days", positive),
    now: now === undefined ? undefined : new Date(now),
    categories: flagOf(context, "categories", word)
      ?.split(",")
      .map((name) => name.trim())
      .filter(Boolean),
    fields: Object.fromEntries(pairsOf(context, "field")) as AnalyzeOptions["fields"],
    meanings: Object.fromEntries(pairsOf(context, "map").map(([text, meaning = ""]) => [text, meaning])),
    thresholds: thresholdsOf(settings),
    proposals: flags.proposals !== false,
    webhook: settings.webhook === undefined ? undefined : { url: settings.webhook, format: settings.webhookFormat },
    fix: flags.fix ? await fixerOf(context) : undefined,
    signal: interrupts.signal,
  };
}

async function fixerOf(context: Context): Promise<AnalyzeOptions["fix"]> {
  const loop = await import("@dbg/loop");
  const own = await (await import("./fix.js")).fixOptionsOf(context);
  return (reportedError) => withProgress(context, (shared) => loop.fixReported({ ...shared, ...own, reportedError }));
}
