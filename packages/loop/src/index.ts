export { fix } from "./fix.js";
export { locate } from "./locate.js";
export type { FixOptions, LocateOptions, ProgressEvent, Stage } from "./options.js";
export type { Verification, VerifyCheck, VerifyOptions } from "./verify/types.js";
export { verify } from "./verify/verify.js";
export { promptFor } from "./prompt.js";
export { bisect } from "./bisect/bisect.js";
export type { Bisection, BisectOptions } from "./bisect/types.js";
