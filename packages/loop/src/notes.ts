/** What a reader of a result should know besides. Each note is data, and has its sentence here. */
import { plural, timeText } from "./wording.js";

type Of<Texts extends string, Numbers extends string = never> = Record<Texts, string> & Record<Numbers, number>;

const NO_EDIT = "So dbg ran no edit of its own.";

const SENTENCES = {
  // The command and its budget
  runner_unobserved: ({ detail }: Of<"detail">) => detail,
  findings_ignored: ({ count }: Of<never, "count">) =>
    `The command reports ${plural(count, "finding")} but exits with status 0. To have dbg mend them, make it fail on them, as semgrep does with --error.`,
  budget_short: ({ neededMs }: Of<never, "neededMs">) =>
    `The budget was too short for this command. About ${timeText(neededMs)} would do, or leave --budget out.`,
  budget_ended: ({ before }: Of<"before">) => `The budget ended before ${before}. Raise it with --budget.`,
  recording_cut: () =>
    "The test does more than can be recorded, so the chain may lack steps from the middle of its run.",
  not_recorded: ({ why }: { why: "limit" | "differs" }) =>
    `${why === "limit" ? "The recorded run took too long or too much memory" : "The recorded run ended otherwise, or ran none of the source"}, so there is no chain of causes.`,
  test_hangs: ({ limitMs }: Of<never, "limitMs">) =>
    `No test ended for ${timeText(limitMs)}, which counts as a hang. If one is only slow, raise --hang-after.`,
  command_silent: ({ limitMs }: Of<never, "limitMs">) =>
    `The command was silent for ${timeText(limitMs)}, which counts as a hang. If it is only slow, raise --hang-after.`,
  left_out: ({ files }: { files: string[] }) =>
    `Left out of the sandbox for their size: ${files.join(", ")}. If the command needs them, pass --include GLOB.`,
  ran_serially: () => "Two copies of the command disturb each other, so candidates ran one at a time.",
  depends_on_order: () =>
    "A failing test depends on the tests before it, so each candidate ran with those, which is slower.",
  not_repeatable: ({ reason }: Of<"reason">) =>
    `A failing test cannot be repeated inside one run (${reason}), so candidates got a run each, which is slower.`,
  flaky: () => "The command is flaky, so each candidate needed many runs. To find out why it is: `dbg flaky`.",
  limits_unchecked: () =>
    "The command passed while it was watched, but not without dbg's probes, so its limits were not checked.",
  memory_unmeasured: () =>
    "The command's memory could not be measured here, so its limit was not checked. Install GNU time.",

  // Why no changed code ran
  needs_network: ({ servers }: { servers: string[] }) =>
    `The command connects to ${servers.join(", ") || "a server that it does not start"}. Changed code could do harm there, so no patch was tried. To allow it, pass --allow-network.`,
  needs_writes: () =>
    `Changed code cannot be confined, as the command fails in another way when it cannot write outside its sandbox. ${NO_EDIT}`,
  unguarded: () =>
    `Changed code cannot be confined, as dbg's guard does not load in the process that runs it. ${NO_EDIT}`,
  sandbox_lacks: ({ what }: Of<"what">) =>
    `The failure mentions ${what}, which a sandbox does not have. It may not be the one that you see, so no patch was tried.`,
  too_rare: () => "The failure is too rare to tell a fix from luck, so no patch is proposed.",
  environment: () => "The failure is the environment's, so no patch was tried.",

  // A reported error
  report_unchecked: () => "The report names no error, so dbg could not check that this failure is the reported one.",
  report_foreign: () => "The report has no frame, message or name that is in this project.",
  command_needed: ({ example, place }: Of<"example" | "place">) =>
    `Nothing was run. To try patches, dbg needs a command that fails with this error${place && `, such as a test or a script that reaches ${place}`}. Name it after \`--\`: dbg fix --from-error FILE -- ${example}. If that command passes, dbg tries to write a test that fails.`,
  report_not_reached: ({ claim }: Of<"claim">) => `The command may not get as far as the reported error: ${claim}.`,
  other_failure: () => "To mend the failure that the command does show, leave out --from-error.",
  test_to_add: ({ command }: Of<"command">) => `Add the test, then run: dbg fix -- ${command}`,
  test_written: ({ detail }: Of<"detail">) => `The command does not show the error, so dbg wrote a test. ${detail}`,

  // What could not be located
  does_not_parse: ({ file, line }: Of<"file", "line">) =>
    `${file} does not parse at line ${line}, so only its punctuation was searched.`,
  unused_environment: ({ program, folder }: Of<"program" | "folder">) =>
    `\`${program}\` is not the one in the project's virtual environment. Activate that, or run ${folder}/bin/${program}.`,
  not_installed: () =>
    "The command needs a program or a package that is not there. Install the project's dependencies, then run dbg again.",
  no_coverage: () =>
    "The command did not fail in the same way with coverage switched on, so suspects come from its output alone.",
  source_protected: () => "The command runs no source that dbg may patch: see whether --protect covers too much.",
  source_not_loaded: () =>
    "What fails runs none of the project's source. Look for the fault in the test itself, its data or a dependency.",
  fails_before_tests: () =>
    "The command fails before it runs any test or source. Mend the step that its output names, or give dbg only the tests' command.",
  probe_not_loaded: () =>
    "dbg saw no Node or Python process run the project's code. It cannot see into Bun, Deno, a browser or a container, nor past a tool that clears the environment. Name the test runner itself in the command.",
  source_unreadable: ({ file }: Of<"file">) =>
    `The tests run ${file}, but dbg's parser cannot read it, so it was not searched. A model or an agent can still mend it: pass --model or --agent.`,
  source_installed: ({ name }: Of<"name">) =>
    `The tests import an installed copy of ${name}, not the project's source. Install it as a link (\`pip install -e .\`, or a workspace), then run dbg again.`,
  source_taken_for: ({ file, why }: Of<"file" | "why">) =>
    `The tests run no source that dbg may patch. They do run ${file}, which dbg takes for ${why === "not source code" ? "a file that it cannot edit" : why}. If the fault lies there, mend it by hand.`,
  built_first: ({ build }: Of<"build">) =>
    `The tests load built files, so dbg put \`${build}\` before the command. Build again after any change.`,
  build_fails: ({ build }: Of<"build">) =>
    `The tests load built files, and \`${build}\` fails in the sandbox, so they ran on the old build and saw no change to its source. Put the build into the command.`,
  source_not_built: ({ name }: Of<"name">) =>
    `The tests load ${name} from built files, so its source was not searched, and the bug may lie there. Put the build into the command.`,
  finding_protected: ({ file, why }: Of<"file" | "why">) =>
    `No patch may change ${file}, which has a finding: it is ${why}.`,
  no_hot_source: () => "The profiler found no time spent in source that dbg may patch.",
  memory_by_time: () =>
    "The suspects are where the command spends its time, which is often, but not always, where it allocates.",
  hint_unused: () => "The hint names no file, line or name of this project, so it moved no suspect.",

  // The uncommitted change
  failed_before_too: ({ runsChange }: { runsChange: boolean }) =>
    runsChange
      ? "What still fails did so before too, but it runs a changed line or fails in another way now, so it counts against the change. To leave it out, name the other tests in the command."
      : "The command fails in the same way without the change, and in no test. Mend that first: until then no change can be judged.",
  may_stop_early: () =>
    "The command may stop at its old failures, so tests after them may not have run. Leave those failures out of it, or let it go on.",
  old_failures: ({ names }: { names: string[] }) => {
    const quoted = names.slice(0, 5).map((name) => `"${name}"`);
    return `Set aside, as failing in the same way before your change and running none of it: ${quoted.join(", ")}${names.length > 5 ? ` and ${names.length - 5} more` : ""}.`;
  },
  takes_back: () =>
    "The patch only takes back your uncommitted change. If you meant that change, update the tests instead.",
  test_may_be_wrong: ({ name, file, line, actual }: Of<"name" | "file" | "actual", "line">) =>
    `Either the code is wrong, or the test "${name}" is. If the test, it should expect ${actual} at ${file}:${line}.`,

  // A patch
  model_without_tools: () => "The model's server takes no tools, or has no room for them, so it got only the brief.",
  deciding_input: ({ call, result, rival, rivalResult }: Of<"call" | "result" | "rival" | "rivalResult">) =>
    `What should \`${call}\` give? With this patch it gives ${result}. With another that passes (${rival}) it gives ${rivalResult}. A test of that would decide.`,
  turned_down: ({ files, why }: Of<"files" | "why">) =>
    `A patch to ${files} mends the failure, but was turned down: ${why}.`,
  work_unchecked: () => "No test and no steady output shows that a patched command still does its work. Read the diff.",
  hidden_findings: ({ check, findings }: Of<"check" | "findings">) =>
    `With the patch \`${check}\` has findings in other files, which earlier ones may have hidden: ${findings}.`,
  check_fails_anyway: ({ check }: Of<"check">) => `\`${check}\` fails without the patch too, and says nothing of it.`,
  more_siblings: ({ count, listed }: Of<never, "count" | "listed">) =>
    `${count} other places have the same form. Only the first ${listed} are listed.`,
  mended_meanwhile: ({ news }: Of<"news">) =>
    `${news}, and the failure is gone without dbg's patch. Nothing was applied.`,
  connections_refused: ({ servers }: { servers: string[] }) =>
    `Connections to ${servers.join(", ")} were refused. To allow them, pass --allow-network.`,

  // dbg flaky
  fewer_runs: ({ made, asked }: Of<never, "made" | "asked">) => `The budget had room for ${made} of the ${asked} runs.`,
  runs_stopped: ({ count }: Of<never, "count">) =>
    `dbg stopped ${plural(count, "run")} that hung, and counts each as a failure.`,
  fails_with: ({ error }: Of<"error">) => `It fails with ${error}`,
  some_explained: ({ explained, failing }: Of<never, "explained" | "failing">) =>
    `A cause was looked for in ${explained} of the ${failing} tests that failed.`,

  // dbg bisect
  uncommitted_tests: ({ files }: { files: string[] }) => `Every commit ran with your uncommitted ${files.join(", ")}.`,
  uncommitted_left_out: () => "Uncommitted changes to tracked files were left out.",
  untracked_left_out: ({ files }: { files: string[] }) =>
    `Committed tests fail too, so the untracked ${files.join(", ")} did not run.`,
  good_on_trust: ({ commit }: Of<"commit">) =>
    `The command fails in another way at ${commit}, which was taken for good on your word.`,
  shallow_clone: () => "This clone is shallow. `git fetch --unshallow` gets the rest.",
  own_tests: () =>
    "HEAD's failing tests were not seen to pass on older code, so each commit was judged by its own tests.",
  judged_by_tests: () =>
    "Some commits fail differently from HEAD, and were judged only by the tests that fail at HEAD.",
  came_back: ({ parent }: Of<"parent">) =>
    `Its parent ${parent} fails alike, though a later commit passes: the failure came back.`,
  may_be_older: () => "The failing tests do not run on the commit before, so the mistake itself may be older.",
  merge: () => "It is a merge: the failure shows only where its branches meet.",
};

type Sentences = typeof SENTENCES;

export type Note = {
  [Code in keyof Sentences]: { code: Code } & (Sentences[Code] extends (data: infer Data) => string ? Data : never);
}[keyof Sentences];

/** A result's notes, for people and, in the same order, for programs. */
export interface Noted {
  notes: string[];
  noteData: Note[];
}

export function noted(notes: readonly Note[]): Noted {
  const distinct = new Map(notes.map((note) => [(SENTENCES[note.code] as (note: Note) => string)(note), note]));
  return { notes: [...distinct.keys()], noteData: [...distinct.values()] };
}
