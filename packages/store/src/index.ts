export type { Copied } from "./copy.js";
export type { Inbox, InboxItem } from "./inbox.js";
export type { Fold, KeptPattern, Logs, LogStatus } from "./logs.js";
export { copyStore, openStore, type Store } from "./open.js";
export type { Page, PageRequest } from "./paging.js";
export type { Runs } from "./runs/runs.js";
export type { Run, RunEnding, RunEvent, RunRequest } from "./runs/types.js";
