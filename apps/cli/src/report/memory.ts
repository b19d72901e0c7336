import type { MemoryReport } from "@dbg/profiler";
import { page, paragraph, type View } from "./view.js";
import { formatBytes, formatDuration } from "./words.js";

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
