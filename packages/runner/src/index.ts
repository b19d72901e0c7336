export { decodeText, encodeText, type DecodedText } from "./text.js";
export type { RecentChange } from "./git/types.js";
export type { Command, ProcessResult } from "./process/types.js";
export type { Project, Sandbox, SandboxResult, SandboxRunOptions, Snapshot } from "./sandbox/types.js";
export type { TestEntry, TestError, TestResult, TestRun, Trial, TrialOutcome } from "./tests/types.js";
