import type { Comparison, Hotspot, MemoryReport, ProfileResult } from "@dbg/profiler";
import { columns, headed, notesBlock, page, paragraph, table, type Block, type View } from "./view.js";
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
    columns(saved.flatMap(([name, file]) => (file === null ? [] : [[name, file]]))),
    notesBlock([...notes, ...(comparison?.notes ?? [])], view),
  ]);
}

function hotspotsBlock({ hotspots, sampled }: ProfileResult, view: View): Block {
  if (hotspots.length === 0) return sampled ? ["No hot functions: only Node and Python code is sampled."] : [];
  const least = (hotspots[0]?.selfMs ?? 0) / 50;
  const rows = hotspots
    .filter(({ selfMs }) => selfMs >= least)
    .slice(0, HOTSPOTS_SHOWN)
    .map((spot) => [formatDuration(spot.selfMs), formatDuration(spot.totalMs), spot.function, whereOf(spot)]);
  return headed(columns([["self", "total", "function", "defined at"], ...rows]), view);
}

function whereOf({ file, line, lines: [hottest] }: Hotspot): string {
  if (file === null) return "";
  return `${file}:${line}${hottest && hottest.line !== line ? `, hottest on line ${hottest.line}` : ""}`;
}

function comparisonBlock({ verdict, noiseMeasured, wallMs, cpuMs, peakRssBytes, grew }: Comparison, view: View): Block {
  const { bold, red, green } = view.paint;
  const measures = [
    ["wall time", wallMs, formatDuration],
    ["CPU time", cpuMs, formatDuration],
    ["peak memory", peakRssBytes, formatBytes],
  ] as const;
  const rows = measures.map(([name, { before, after, noise, verdict: own }, format]) => [
    `  ${name}`,
    `${format(before)} -> ${format(after)}`,
    `${own === "within_noise" ? "within" : `${own}, beyond`} the noise of ${format(noise)}`,
  ]);
  const headline = {
    slower: red("Slower than the saved run."),
    faster: green("Faster than the saved run."),
    within_noise: "As fast as the saved run, within noise.",
  }[verdict];
  return [
    bold(headline),
    ...table(rows, view, "wrap"),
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

const ENDINGS = {
  duration: "",
  exit: ", until it ended",
  threshold: ", until it stayed above the threshold",
  interrupt: "",
};

export function memoryReport(report: MemoryReport, view: View): string {
  const { pid, rssBytes, peakRssBytes, thresholdBytes, exceeded, samples, watchedMs, endedBy } = report;
  const { bold, red, green } = view.paint;
  const label = thresholdBytes === null ? "" : `${bold(exceeded ? red("above:") : green("ok:"))} `;
  const held =
    samples > 1
      ? `held ${formatBytes(peakRssBytes)} at most and ${formatBytes(rssBytes)} at last`
      : `holds ${formatBytes(rssBytes)}`;
  const limit = thresholdBytes === null ? "" : `; the threshold is ${formatBytes(thresholdBytes)}`;
  return page([
    [
      ...paragraph(label, `process ${pid} ${held}${limit}.`, view),
      ...(samples > 1
        ? paragraph("", `Watched for ${formatDuration(watchedMs)}${ENDINGS[endedBy]}. ${trendOf(report)}`, view)
        : []),
    ],
  ]);
}

function trendOf({ trend, growthBytesPerSecond }: MemoryReport): string {
  return {
    growth: `It grows steadily, by about ${formatBytes(growthBytesPerSecond)} a second, as with a leak.`,
    spike: "It had a spike, and came back down.",
    step: "It rose once, and then stayed there.",
    flat: "It stays level.",
    unknown: "That is too short to tell a trend.",
  }[trend];
}
