export { Places, withSteps, type Build } from "./build/places.js";
export { canWeave, weave, type Weave } from "./build/weave.js";
export { compiles, EXPERIMENT, linesEdited, partsOf, patchedText, patchOf, priorOf, resultOf } from "./candidate.js";
export type { Candidate } from "./candidate.js";
export { rankSuspects, type SuspectLine } from "./locate/rank.js";
export { signedLines } from "./locate/signs.js";
export { NO_HITS, Reach, type Reached } from "./locate/reach.js";
export { Codebase } from "./project/codebase.js";
export { manifestsIn } from "./project/manifest.js";
export { cached, groupBy, surplus } from "./collections.js";
export { isPython, type SourceFile } from "./project/source-file.js";
export { chanceOf, freshTraits, isPlainSlip, scoresOf, weigh, type Signs } from "./fitted.js";
export { guessesFor } from "./proposers/search.js";
export { proposersFor } from "./proposers/index.js";
export type { Evidence } from "./proposers/proposer.js";
export {
  forcedConditions,
  forcedValue,
  isExperiment,
  isOneHunk,
  probeTag,
  revertedHunks,
  skippedStatements,
  type Experiment,
} from "./locate/experiments.js";
export { CodeGraph } from "./context/graph.js";
export type { Unit } from "./context/units.js";
export { walkGraph, type Visit } from "./context/walk.js";
export { quote } from "./families/guesses.js";
export { sideEffectsOf, signsOfEdit, type SideEffects } from "./locate/behaviour.js";
export { disguisedConstants, withValuesSpelt } from "./mutation/constants.js";
export { codeLinesOf, editsToCatch, mutantsOf, type CodeLine } from "./mutation/mutants.js";
export { declarationOf } from "./locate/words.js";
export { valueIn, valuesWatched, watchValues } from "./locate/watch.js";
export { bothOf, followUps } from "./proposers/follow-up.js";
export { variedInputs } from "./locate/inputs.js";
export { isSameCode } from "./audit/tokens.js";
export { audit, type Audit, type Finding } from "./audit/index.js";
export { decisionOf, type Decision } from "./conditions/decision.js";
export { recordingOf } from "./conditions/recording.js";
export { synthesise } from "./conditions/synthesise.js";
export { testStyles } from "./written-tests/index.js";
export { madeCalls } from "./written-tests/made-calls.js";
export { withRecordedCalls } from "./written-tests/recorded-calls.js";
export { callOf, seamAt, type Seam } from "./written-tests/seam.js";
export type { TestStyle } from "./written-tests/style.js";
export { abstractEdit } from "./lessons/abstract.js";
export { templatesOf, type Pattern } from "./lessons/pattern.js";
export { candidatesFrom, occurrencesOf } from "./lessons/places.js";
export { describeDiagnostic, type Diagnostic } from "./proposers/checker/diagnostic.js";
export { silencingIn } from "./proposers/checker/silencing.js";
export { namedIn, pointedAt, type Pointer } from "./locate/pointers.js";
export { readJson } from "./reading/checker-json.js";
export { readText } from "./reading/checker-text.js";
export { QUOTED, quotedIn } from "./reading/mentions.js";
export { changesInEdits, changesInReply, REPLY_FORMAT } from "./reading/reply.js";
export { readReport, type Report } from "./reading/report.js";
export { takesBack } from "./locate/takes-back.js";
export { linesOfFailure, settingsFor } from "./locate/settings.js";
export { Comparison } from "./trace/causes.js";
export { chainOf } from "./trace/chain.js";
export { Flow } from "./trace/flow.js";
export { callsIn, writesIn } from "./trace/queries.js";
export { replay, type Recording } from "./trace/replay.js";
export { tracedBuild } from "./trace/sites.js";
export { failingSteps, stepsAt } from "./trace/slice.js";
export { placeOfStep } from "./trace/step.js";
export { rankText } from "./locate/text/rank.js";
export { hasInlineTests, withTestsOf } from "./audit/inline-tests.js";
