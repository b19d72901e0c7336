export { analyze } from "./analyze.js";
export type { Analysis } from "./conclude.js";
export { groupMessages } from "./group/faults.js";
export type { AnalyzeOptions } from "./options.js";
export { watch, type Update, type WatchOptions } from "./watch/watch.js";
