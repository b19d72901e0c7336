export { decodeText, encodeText, plainText, streamDecoder, type DecodedText } from "./text.js";
export type { RecentChange } from "./git/recent.js";
export type { Command, Env, ProcessResult } from "./process/types.js";
export { findConfinement, type Confinement } from "./sandbox/confine/index.js";
export { joinEffects } from "./sandbox/confine/policy.js";
export type {
  Confine,
  Effects,
  Project,
  Sandbox,
  SandboxResult,
  SandboxRunOptions,
  Snapshot,
} from "./sandbox/types.js";
export type { TestEntry, TestError, TestResult, TestRun, TraceChunk, Trial, TrialOutcome } from "./test-run/types.js";
export { recentChanges } from "./git/recent.js";
export { readGit } from "./git/run.js";
export { withSupervisor, type Supervisor } from "./process/supervisor.js";
export { ensureStateDir, findProject, storeFileOf } from "./project.js";
export { takeSnapshot } from "./sandbox/snapshot.js";
export type { SnapshotOptions } from "./sandbox/types.js";
export { runTests } from "./test-run/run-tests.js";
export { isReported } from "./toolchains/index.js";
export { runAnyTests } from "./toolchains/run.js";
export { runTrials } from "./test-run/run-trials.js";
export { fileIdOf, withKnownIds } from "./test-run/identity.js";
export type { Coverage, KnownTest, RunnerProcess, TestRunOptions, TrialOptions, TrialRun } from "./test-run/types.js";
export { isSecretData, isSecretFile, secretsIn } from "./secrets.js";
export { changesOfPatch, changesSince, type FileChange } from "./git/changes.js";
export { collectOutput } from "./process/collect.js";
export { measureRun } from "./process/measure.js";
export { resolveCommand } from "./process/command.js";
export type { ForegroundOptions } from "./process/run.js";
export { processUsage, type ProcessUsage } from "./process/table.js";
export { Records } from "./records.js";
export { isWithin, realPath, relativeName } from "./sandbox/paths.js";
export { changesIn } from "./sandbox/changes.js";
export { checkOut } from "./git/check-out.js";
export { giveRepository } from "./git/own-repository.js";
export { History, type Commit, type Tree } from "./git/history.js";
export { frameLocator, type ProjectFrame } from "./traces/locate.js";
export { readTraces, type Trace, type TraceFrame } from "./traces/read.js";
export { commitsTouching } from "./git/touching.js";
export { workTreeOf } from "./traces/work-tree.js";
export { withClone, type Clone, type Remote } from "./git/clone.js";
export { writeWhole } from "./write-whole.js";
export { commandLine, shellLine } from "./process/quote.js";
export { changedFiles, stampFiles, type FileStamps } from "./file-stamps.js";
export { stateLog, trimPrograms, trimState, writeState } from "./state-limits.js";
export { checkerOf, installed, scriptsOf, stepsOf, textBeside, type Step } from "./steps.js";
