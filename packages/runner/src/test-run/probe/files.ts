import fs from "node:fs";
import { orElse } from "../../or-else.js";

// Saved now, before a test can mock them. `appendFileSync` and its like would look up their parts anew.
const { existsSync, openSync, readFileSync, writeSync } = fs;
const descriptors = new Map<string, number>();

export const exists: (file: string) => boolean = existsSync;

export const readText = (file: string): string | null => orElse(() => readFileSync(file, "utf8"), null);

export function appendText(file: string, text: string): void {
  try {
    const descriptor = descriptors.get(file) ?? openSync(file, "a");
    descriptors.set(file, descriptor);
    writeSync(descriptor, text);
  } catch {
    // The run is over and its folder gone, or the disk is full. Neither is the concern of the user's program.
  }
}
