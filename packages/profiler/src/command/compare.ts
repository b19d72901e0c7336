import { roundMs, type Frame } from "../samples/call-tree.js";
import { marginOfDifference } from "../statistics.js";
import type { Profile } from "./types.js";

/** With fewer runs than this on a side, the noise cannot be measured and is assumed. */
const RUNS_TO_MEASURE_NOISE = 3;

/** A change within these shares of the earlier figure, or these amounts, is noise. */
const NOISE = {
  wallMs: { assumed: 0.3, measured: 0.05, least: 50 },
  cpuMs: { assumed: 0.3, measured: 0.05, least: 50 },
  peakRssBytes: { assumed: 0.15, measured: 0.05, least: 8 * 2 ** 20 },
} as const;

const MOST_FUNCTIONS = 5;

export interface Change {
  before: number;
  after: number;
  /** The largest difference that counts as noise. */
  noise: number;
  verdict: "higher" | "lower" | "within_noise";
}

export interface Comparison extends Record<keyof typeof NOISE, Change> {
  /** By wall time or, where that is within noise, by CPU time. */
  verdict: "slower" | "faster" | "within_noise";
  beyondNoise: boolean;
  /** Whether the noise comes from the spread of the runs. */
  noiseMeasured: boolean;
  /** The functions whose own time grew beyond noise, the most first. */
  grew: (Frame & { beforeMs: number; afterMs: number })[];
  /** What makes the two runs less alike than they should be. */
  notes: string[];
}

/** Says whether a command got slower or larger than it was, by more than its runs differ anyway. */
export function compareProfiles(before: Profile, after: Profile): Comparison {
  const noiseMeasured = Math.min(before.runs.length, after.runs.length) >= RUNS_TO_MEASURE_NOISE;
  const changeOf = (key: keyof typeof NOISE): Change => {
    const { assumed, measured, least } = NOISE[key];
    const values = ({ runs }: Profile): number[] => runs.map((run) => run[key]);
    const spread = noiseMeasured ? marginOfDifference(values(before), values(after)) : 0;
    const noise = Math.round(Math.max(least, spread, (noiseMeasured ? measured : assumed) * before[key]));
    const difference = after[key] - before[key];
    const verdict = Math.abs(difference) <= noise ? "within_noise" : difference > 0 ? "higher" : "lower";
    return { before: before[key], after: after[key], noise, verdict };
  };
  const wallMs = changeOf("wallMs");
  const cpuMs = changeOf("cpuMs");
  const peakRssBytes = changeOf("peakRssBytes");
  const time = [wallMs, cpuMs].find(({ verdict }) => verdict !== "within_noise");
  return {
    verdict: !time ? "within_noise" : time.verdict === "higher" ? "slower" : "faster",
    beyondNoise: time !== undefined || peakRssBytes.verdict !== "within_noise",
    noiseMeasured,
    wallMs,
    cpuMs,
    peakRssBytes,
    grew: before.sampled ? grownFunctions(before, after, cpuMs.noise) : [],
    notes: [
      before.command.join(" ") !== after.command.join(" ") &&
        `The saved run was of another command: ${before.command.join(" ")}`,
      before.exitCode !== after.exitCode &&
        `The saved run ended with status ${before.exitCode}, and this one with ${after.exitCode}.`,
      before.sampled !== after.sampled && "Only one of the two runs was sampled, which costs time and memory.",
    ].filter((note) => note !== false),
  };
}

function grownFunctions(before: Profile, after: Profile, noiseMs: number): Comparison["grew"] {
  // An edit moves the lines below it, so a function is known by its name and file.
  const isSame = (one: Frame, other: Frame): boolean => one.function === other.function && one.file === other.file;
  const msIn = ({ hotspots }: Profile, frame: Frame): number =>
    roundMs(hotspots.reduce((sum, spot) => sum + (isSame(spot, frame) ? spot.selfMs : 0), 0));
  return after.hotspots
    .filter((spot, index, all) => all.findIndex((other) => isSame(other, spot)) === index)
    .map((spot) => ({
      function: spot.function,
      file: spot.file,
      line: spot.line,
      beforeMs: msIn(before, spot),
      afterMs: msIn(after, spot),
    }))
    .filter(({ beforeMs, afterMs }) => afterMs - beforeMs > Math.max(noiseMs / 2, NOISE.cpuMs.assumed * beforeMs))
    .sort((a, b) => b.afterMs - b.beforeMs - (a.afterMs - a.beforeMs))
    .slice(0, MOST_FUNCTIONS);
}
