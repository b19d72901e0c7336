export { changedFiles, stampFiles, type FileStamps } from "./file-stamps.js";
export {
  canAccess,
  foldersUp,
  isWithin,
  namesIn,
  pathOf,
  readFile,
  readOrEmpty,
  readPart,
  realPath,
  relativeName,
  repositoryOf,
  statOf,
  writeWhole,
} from "./files.js";
export { changesOfPatch, changesSince, type FileChange } from "./git/changes.js";
export { checkOut } from "./git/check-out.js";
export { withClone, type Clone, type Remote } from "./git/clone.js";
export { History, type Commit, type Tree } from "./git/history.js";
export { giveRepository } from "./git/own-repository.js";
export { recentChanges, type RecentChange } from "./git/recent.js";
export { readGit } from "./git/run.js";
export { commitsTouching } from "./git/touching.js";
export { startAgent, startHelperThread } from "./hooks/agent.js";
export { before } from "./hooks/intercept.js";
export { onJestFile, onMocha, onNodeTest, onVitestRunner } from "./hooks/runners.js";
export { orElse } from "./or-else.js";
export { collectOutput } from "./process/collect.js";
export { resolveCommand } from "./process/command.js";
export { measureRun } from "./process/measure.js";
export { commandLine, shellLine } from "./process/quote.js";
export type { ForegroundOptions } from "./process/run.js";
export { withAgents, withSupervisor, type Supervisor } from "./process/supervisor.js";
export { processUsage, type ProcessUsage } from "./process/table.js";
export type { Command, Env, ProcessResult } from "./process/types.js";
export { ensureStateDir, findProject, findPython, storeFileOf } from "./project.js";
export { Records } from "./records.js";
export { changesIn } from "./sandbox/changes.js";
export { findConfinement, type Confinement } from "./sandbox/confine/index.js";
export { joinEffects } from "./sandbox/confine/policy.js";
export { takeSnapshot } from "./sandbox/snapshot.js";
export type {
  Confine,
  Effects,
  Project,
  Sandbox,
  SandboxResult,
  SandboxRunOptions,
  Snapshot,
  SnapshotOptions,
} from "./sandbox/types.js";
export { isSecretData, isSecretFile, secretsIn } from "./secrets.js";
export { SourceMap } from "./source-map.js";
export { stateLog, trimPrograms, trimState, writeState } from "./state-limits.js";
export { checkerOf, installed, scriptsOf, stepsOf, textBeside, type Step } from "./steps.js";
export { fileIdOf, withKnownIds } from "./test-run/identity.js";
export { followLines } from "./test-run/journals.js";
export { runTests } from "./test-run/run-tests.js";
export { runTrials } from "./test-run/run-trials.js";
export type {
  Coverage,
  KnownTest,
  RunnerProcess,
  TestEntry,
  TestError,
  TestResult,
  TestRun,
  TestRunOptions,
  TraceChunk,
  Trial,
  TrialOptions,
  TrialOutcome,
  TrialRun,
} from "./test-run/types.js";
export { decodeText, encodeText, parseJson, plainText, streamDecoder, type DecodedText } from "./text.js";
export { isReported } from "./toolchains/index.js";
export { runAnyTests } from "./toolchains/run.js";
export { frameLocator, type ProjectFrame } from "./traces/locate.js";
export { readTraces, type Trace, type TraceFrame } from "./traces/read.js";
export { workTreeOf } from "./traces/files.js";
