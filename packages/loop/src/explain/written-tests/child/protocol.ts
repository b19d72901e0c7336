import type { TestError } from "@dbg/runner";

/** One call of a seam, with its values as code. */
export interface CallRecord {
  seam: number;
  receiver: string | null;
  inputs: string;
  imports: string[];
}

/** How one of a list of calls ended. One that hung, or that the guard stopped, has no entry. */
export interface Tried {
  index: number;
  isAsync: boolean;
  error: TestError | null;
  /** As code, where code can say it exactly. */
  returned: string | null;
}
