import type { Change, Comparison, Hotspot, ProfileResult } from "@dbg/profiler";
import { table } from "./table.js";
import { page, paragraph, type Block, type View } from "./view.js";
import { formatBytes, formatDuration } from "./words.js";

const HOTSPOTS_SHOWN = 10;

export function profileReport(result: ProfileResult, comparison: Comparison | null, view: View): string {
  const { exitCode, wallMs, cpuMs, peakRssBytes, peakTreeRssBytes, runs, files, notes } = result;
  const memory =
    peakRssBytes === 0
      ? "too short a run to be seen"
      : `${formatBytes(peakRssBytes)} in the largest process, ${formatBytes(peakTreeRssBytes)} in all together`;
  const rows = [
    ["exit status", String(exitCode)],
    ["wall time", formatDuration(wallMs) + (runs.length > 1 ? `, the median of ${runs.length} runs` : "")],
    ["CPU time", formatDuration(cpuMs)],
    ["peak memory", memory],
  ];
  const saved = Object.entries({
    "flame graph": files.flameGraph,
    "for speedscope": files.cpuProfile,
    "for --compare": files.run,
  });
  return page([
    table(rows, view, "wrap"),
    hotspotsBlock(result, view),
    comparison ? comparisonBlock(comparison, view) : [],
    table(
      saved.flatMap(([name, file]) => (file === null ? [] : [[name, file]])),
      { ...view, isTerminal: false },
      "wrap",
    ),
    [...notes, ...(comparison?.notes ?? [])].flatMap((note) => paragraph("note: ", note, view)),
  ]);
}

function hotspotsBlock({ hotspots, sampled }: ProfileResult, view: View): Block {
  if (hotspots.length === 0) return sampled ? ["No hot functions: only Node and Python code is sampled."] : [];
  const least = (hotspots[0]?.selfMs ?? 0) / 50;
  const rows = hotspots
    .filter(({ selfMs }) => selfMs >= least)
    .slice(0, HOTSPOTS_SHOWN)
    .map((spot) => [formatDuration(spot.selfMs), formatDuration(spot.totalMs), spot.function, whereOf(spot)]);
  const [head = "", ...body] = table(
    [["self", "total", "function", "defined at"], ...rows],
    { ...view, isTerminal: false },
    "wrap",
  );
  return [view.paint.dim(head), ...body];
}

function whereOf({ file, line, lines: [hottest] }: Hotspot): string {
  if (file === null) return "";
  return `${file}:${line}${hottest && hottest.line !== line ? `, hottest on line ${hottest.line}` : ""}`;
}

function comparisonBlock({ verdict, noiseMeasured, wallMs, cpuMs, peakRssBytes, grew }: Comparison, view: View): Block {
  const { bold, red, green } = view.paint;
  const row = (
    name: string,
    { before, after, noise, verdict: own }: Change,
    format: (value: number) => string,
  ): string[] => [
    `  ${name}`,
    `${format(before)} -> ${format(after)}`,
    `${own === "within_noise" ? "within" : `${own}, beyond`} the noise of ${format(noise)}`,
  ];
  const headline = {
    slower: red("Slower than the saved run."),
    faster: green("Faster than the saved run."),
    within_noise: "As fast as the saved run, within noise.",
  }[verdict];
  return [
    bold(headline),
    ...table(
      [
        row("wall time", wallMs, formatDuration),
        row("CPU time", cpuMs, formatDuration),
        row("peak memory", peakRssBytes, formatBytes),
      ],
      view,
      "wrap",
    ),
    ...grew.flatMap(({ function: name, file, line, beforeMs, afterMs }) =>
      paragraph(
        "  ",
        `${name}${file === null ? "" : ` at ${file}:${line}`} grew from ${formatDuration(beforeMs)} to ${formatDuration(afterMs)}`,
        view,
      ),
    ),
    ...(noiseMeasured
      ? []
      : paragraph("  ", "The noise is assumed. To measure it, give both runs --runs 3 or more.", view)),
  ];
}
