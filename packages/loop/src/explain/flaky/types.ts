import type { Rate } from "../../failure/statistics.js";
import type { Noted } from "../../notes.js";
import type { LocateOptions } from "../../options.js";

export interface FlakyOptions extends LocateOptions {
  /** How often to run the command as it is. 20 by default. The experiments come on top. */
  runs?: number;
}

export type Factor = "order" | "seed" | "hash_seed" | "clock" | "time_zone" | "load";

/** Its runs are those in which the test passed or failed. */
export interface TestRate extends Rate {
  name: string;
  file: string | null;
  /** The start of its first error; null if it never failed. */
  error: string | null;
}

/** The runs under one condition. */
export interface Arm extends Rate {
  /** Such as "with TZ=UTC". */
  condition: string;
}

export interface FlakyCause {
  factor: Factor;
  /** The test that fails; null for the command as a whole. */
  test: string | null;
  claim: string;
  /** For `order`: the one test that makes it fail by running first, if there is one. */
  polluter?: { name: string; file: string | null };
  /** For `order`: the one test that must run first for it to pass, if there is one. */
  needs?: { name: string; file: string | null };
  /** The evidence. Neither holds the run by which its condition was picked. */
  raised: Arm;
  control: Arm;
  /** Of so large a gap between the two by luck. */
  chance: number;
}

export interface Flakiness extends Rate, Noted {
  /** `flaky`: it ends in more than one way, as it is or under some condition. `failing`: it always fails alike. */
  status: "flaky" | "failing" | "steady";
  /** Every test that ran, the highest rate first. */
  tests: TestRate[];
  /** Empty when none was shown. */
  causes: FlakyCause[];
  /** The factors that were varied. */
  tried: Factor[];
  durationMs: number;
}
