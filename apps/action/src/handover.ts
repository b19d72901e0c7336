import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Proposal } from "@dbg/proposal";
import type { Checkout } from "./checkout.js";
import type { Inputs } from "./inputs.js";

/** What `dbg fix` found. `proposal` is null when the command passes, and `checkout` outside a git repository. */
export interface Finding {
  proposal: Proposal | null;
  checkout: Checkout | null;
}

/** The step that runs the command leaves its result for the step that holds the token and may write outputs. */
export const handOver = ({ folder }: Inputs, result: object): void =>
  writeFileSync(path.join(folder, "finding.json"), JSON.stringify(result));

export const takeOver = ({ folder }: Inputs): unknown =>
  JSON.parse(readFileSync(path.join(folder, "finding.json"), "utf8"));
