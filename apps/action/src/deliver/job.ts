import type { Proposal } from "@dbg/proposal";
import type { Checkout } from "../checkout.js";
import type { GitHub } from "../github/client.js";
import type { Target } from "../target.js";

/** A patch on its way to a branch. */
export interface Job {
  github: GitHub;
  target: Target;
  proposal: Proposal;
  checkout: Checkout;
  autoMerge: boolean;
}

/** What became of a patch. */
export interface Delivery {
  /** Sentences of Markdown for the reader. */
  said: string[];
  /** The number of dbg's open pull request. */
  pull?: number;
}
