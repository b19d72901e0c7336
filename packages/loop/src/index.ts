export { fix } from "./fix.js";
export { locate } from "./locate.js";
export type { FixOptions, LocateOptions, ProgressEvent, Stage } from "./options.js";
