import path from "node:path";
import { checkOut, type History, type Tree } from "@dbg/runner";
import { failed, observe, type Observation } from "../observe.js";
import type { Run } from "../run.js";

/** Until a run has ended, one may take this much of the budget, and one test this much. */
const FIRST_RUN_SHARE = 0.25;
const ONE_TEST = { share: 0.03, leastMs: 5000 };

const IN_TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|fixtures|__snapshots__)\/|(^|\/)conftest\.py$/;

/** Files to lay over a commit. */
export type Overlay = ReadonlyMap<string, Buffer>;

/** Runs the command on commits, each in a fresh sandbox that keeps the work tree's untracked and ignored files. */
export class Checkouts {
  patienceMs: number;
  /** Untracked files to leave out. */
  readonly hidden = new Set<string>();

  private constructor(
    readonly history: History,
    readonly head: Tree,
    /** Tracked files that the work tree has changed. */
    readonly dirty: readonly string[],
    private readonly run: Run,
  ) {
    this.patienceMs = FIRST_RUN_SHARE * run.budgetMs;
  }

  static async of(history: History, head: string, run: Run): Promise<Checkouts> {
    const tree = await history.tree(head);
    const touched = (await history.changedSince(head)).filter((file) => tree.has(file));
    const committed = await contentsOf(touched, tree, history);
    const dirty = touched.filter((file) => !run.snapshot.read(file)?.equals(committed.get(file) ?? Buffer.alloc(0)));
    return new Checkouts(history, tree, dirty, run);
  }

  /** Null stands for the work tree as it is. */
  watch(tree: Tree | null, overlay: Overlay = new Map()): Promise<Observation> {
    const { run } = this;
    return run.withFreshSandbox(new Map(), async (sandbox) => {
      const present = new Map([...this.head, ...[...this.dirty, ...this.hidden].map((file) => [file, ""] as const)]);
      if (tree) await checkOut(sandbox, present, tree, this.history);
      for (const [file, bytes] of overlay) await sandbox.write(file, bytes);
      const testTimeoutMs = Math.max(ONE_TEST.leastMs, ONE_TEST.share * run.budgetMs);
      return observe(sandbox, { command: run.command }, { ...run.limits(this.patienceMs), testTimeoutMs }, run);
    });
  }

  /** The files that hold a run's failing tests. */
  testFilesOf(seen: Observation): string[] {
    return [...new Set(failed(seen).flatMap(({ file }) => file ?? []))];
  }

  /** What a commit lacks to show a failure: its tests as HEAD has them, what they may load, and the command's script. */
  missingFrom(tree: Tree, failure: Observation): Promise<Overlay> {
    const { command, snapshot } = this.run;
    // npm prints the script that it runs after a `>`.
    const words = [...command, ...(failure.output.match(/^> .*/gm) ?? [])].flatMap((text) => text.split(/\s+|::/));
    const named = new Set(words.map((word) => path.posix.join(snapshot.project.cwd, word)));
    const tests = new Set(this.testFilesOf(failure));
    const files = [...this.head].flatMap(([file, entry]) => {
      if (tests.has(file)) return tree.get(file) === entry ? [] : file;
      return !tree.has(file) && (named.has(file) || IN_TEST_FOLDER.test(file)) ? file : [];
    });
    return contentsOf(files, this.head, this.history);
  }
}

async function contentsOf(files: readonly string[], tree: Tree, history: History): Promise<Overlay> {
  const blobs = await history.blobs(files.map((file) => tree.get(file)?.split(" ")[1] ?? ""));
  return new Map(blobs.map((bytes, index) => [files[index] ?? "", bytes]));
}
