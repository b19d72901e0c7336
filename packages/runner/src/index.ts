export { decodeText, encodeText, type DecodedText } from "./text.js";
export type { RecentChange } from "./git/types.js";
export type { Command, ProcessResult } from "./process/types.js";
export type { Project, Sandbox, SandboxResult, SandboxRunOptions, Snapshot } from "./sandbox/types.js";
export type { TestEntry, TestError, TestResult, TestRun, Trial, TrialOutcome } from "./tests/types.js";
export { recentChanges } from "./git/recent.js";
export { ensureStateDir, findProject } from "./project.js";
export { takeSnapshot } from "./sandbox/snapshot.js";
export type { SnapshotOptions } from "./sandbox/types.js";
