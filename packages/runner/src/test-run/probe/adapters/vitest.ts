import { isMainThread } from "node:worker_threads";
import { onAssignment, wrapMethod } from "../../../hooks/intercept.js";
import { onVitestRunner } from "../../../hooks/runners.js";
import { guarded } from "../journal.js";
import { nameChild, nameFile, type TestName } from "../names.js";
import { holdsWanted, narrowed, putInOrder, reordered, wants } from "../plan.js";
import { announceRunner, beginTest, endTest, recordError, recordSkipped, scopeContext } from "../recorder.js";
import type { Scope } from "../recorder.js";
import { inTrials } from "../trial-loop.js";
import { loopInPlaceOfRunning } from "./vitest-repeat.js";
import { before, describeFailure, type Realm, type Runner, type Task } from "./vitest-runner.js";

const NAME = "vitest";

interface Specifications {
  globTestSpecifications(...args: unknown[]): Promise<{ moduleId: string; project: { name: string } }[]>;
}

const names = new WeakMap<Task, TestName>();

export function adaptVitest(): void {
  if (isMainThread && /[\\/]vitest(\.mjs)?$/.test(process.argv[1] ?? "")) return watchMain();
  if (process.env.VITEST && (!isMainThread || process.send)) onVitestRunner(guarded, watch);
}

function watchMain(): void {
  announceRunner(NAME, process.pid);
  if (!narrowed) return;
  // Loops that run in turn share their rejections. vitest 3 reads the first four of these, and vitest 4 the last.
  const limits = ["MIN_FORKS", "MAX_FORKS", "MIN_THREADS", "MAX_THREADS", "MAX_WORKERS"];
  if (inTrials) for (const limit of limits) process.env[`VITEST_${limit}`] = "1";

  // A filter on the command line would add to the user's own. This object is made before any of their code runs.
  const removeTrap = onAssignment(Object.prototype, "vitest", (target) => {
    if (!("globTestSpecifications" in target)) return;
    removeTrap();
    wrapMethod(target as Specifications, "globTestSpecifications", (glob) => async (...args: unknown[]) => {
      const found = await glob.apply(target, args);
      const wanted = found.filter(({ moduleId, project }) => holdsWanted(nameFile(moduleId, project.name).id));
      // It would fail for want of tests, and a workspace's command would stop before the package that has them.
      if (wanted.length === 0 && found.length > 0) process.exit(0);
      return wanted;
    });
  });
}

function watch(runner: Runner, realm: Realm): void {
  announceRunner(NAME, isMainThread ? process.ppid : process.pid);
  const wanted = (test: Task): TestName | undefined => {
    const name = names.get(test);
    return name && wants(name.id) ? name : undefined;
  };

  if (inTrials) loopInPlaceOfRunning(runner, realm, (test) => wanted(test)?.id);
  else record(runner, wanted);
  // These are laid last, so that they are called first.
  before(runner, "onBeforeRunSuite", (suite) => {
    if (suite.filepath) nameTasks(suite, nameFile(suite.filepath, suite.projectName));
    if (!holdsWanted(names.get(suite)?.id ?? "")) suite.mode = "skip";
    if (reordered) suite.shuffle = false;
    putInOrder(suite.tasks ?? [], (task) => names.get(task)?.id);
  });
  before(runner, "onBeforeRunTask", (test) => {
    if (!wanted(test)) test.mode = "skip";
  });
}

function nameTasks(task: Task, name: TestName): void {
  names.set(task, name);
  for (const child of task.tasks ?? []) nameTasks(child, nameChild(name, child.name));
}

function record(runner: Runner, wanted: (test: Task) => TestName | undefined): void {
  const scopes = new Map<Task, Scope>();
  const recordErrors = (suite: Task): void =>
    suite.result?.errors?.forEach((error) => recordError(describeFailure(error)));
  const skip = (task: Task): void => {
    const name = task.tasks ? undefined : wanted(task);
    if (name) recordSkipped(name);
    task.tasks?.forEach(skip);
  };
  const end = (test: Task): void => {
    const scope = scopes.get(test);
    const { state, errors, pending } = test.result ?? {};
    if (!scope) return;
    if (state === "fail" && !pending) endTest(scope, "failed", describeFailure(errors?.[0]));
    else endTest(scope, state === "pass" ? "passed" : "skipped");
  };

  before(runner, "onBeforeRunSuite", (suite) => {
    // A file that did not load has its errors already, and gets no `onAfterRunSuite`.
    recordErrors(suite);
    if (!isToRun(suite)) skip(suite);
  });
  before(runner, "onAfterRunSuite", recordErrors);
  before(runner, "onBeforeRunTask", (test) => {
    const name = wanted(test);
    if (!name || !isToRun(test)) return skip(test);
    scopes.set(test, beginTest(name));
    if (test.result?.state === "fail") end(test);
  });
  before(runner, "onBeforeTryTask", (test) => {
    const scope = scopes.get(test);
    if (scope && isConcurrent(test)) scopeContext.enterWith(scope);
  });
  // A test that skips itself gets no `onAfterRunTask`.
  before(runner, "onTaskFinished", (test) => {
    if (test.result?.pending || test.result?.state === "skip") end(test);
  });
  before(runner, "onAfterRunTask", end);
}

function isToRun({ mode }: Task): boolean {
  return mode === "run" || mode === "queued";
}

function isConcurrent(task: Task | undefined): boolean {
  return task !== undefined && (task.concurrent === true || isConcurrent(task.suite));
}
