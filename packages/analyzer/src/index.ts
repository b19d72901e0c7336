export { analyze } from "./analyze.js";
export type { Analysis } from "./conclude.js";
export { groupMessages } from "./group/faults.js";
export type { AnalyzeOptions } from "./options.js";
export { watch, type Update, type WatchOptions } from "./watch/watch.js";
export { BatchReader, type BatchAccount, type BatchOptions } from "./digest/batch.js";
export { LogDigest, type DigestAnalysis, type DigestOptions } from "./digest/digest.js";
