import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Proposal } from "@dbg/proposal";
import type { Checkout } from "./checkout.js";

/** What the step that runs the command hands to the step that holds the token. */
export interface Finding {
  /** Null when the command passes. */
  proposal: Proposal | null;
  /** Null outside a git repository. */
  checkout: Checkout | null;
}

const fileIn = (folder: string): string => path.join(folder, "finding.json");

export const saveFinding = (folder: string, finding: Finding): void =>
  writeFileSync(fileIn(folder), JSON.stringify(finding));

export const loadFinding = (folder: string): Finding => JSON.parse(readFileSync(fileIn(folder), "utf8")) as Finding;
