export type { FileChange, Patch } from "./patch/types.js";
export type * from "./record.js";
