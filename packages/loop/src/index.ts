export { fix } from "./fix.js";
export { locate } from "./locate.js";
export type { FixOptions, LocateOptions, ProgressEvent, Stage } from "./options.js";
export type { Verification, VerifyCheck, VerifyOptions } from "./verify/types.js";
export { verify } from "./verify/verify.js";
