import path from "node:path";
import { hasInlineTests, withTestsOf } from "@dbg/repair";
import { checkOut, type History, type Sandbox, type Tree } from "@dbg/runner";
import { ownCodePolicy, type Job } from "../../session/job.js";
import { failed, filesOf, type Observation } from "../../session/observe.js";
import type { Patch } from "../../session/types.js";

const IN_TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|fixtures|__snapshots__)\/|(^|\/)conftest\.py$/;

/** Runs the command on commits, each in a fresh sandbox that keeps the work tree's untracked and ignored files. */
export class Checkouts {
  /** Untracked files to leave out. */
  readonly hidden = new Set<string>();

  private constructor(
    readonly history: History,
    readonly head: Tree,
    /** Tracked files that the work tree has changed. */
    readonly dirty: readonly string[],
    private readonly job: Job,
  ) {}

  static async of(history: History, head: string, job: Job): Promise<Checkouts> {
    const tree = await history.tree(head);
    const touched = (await history.changedSince(head)).filter((file) => tree.has(file));
    const committed = await contentsOf(touched, tree, history);
    const dirty = touched.filter((file) => !job.snapshot.read(file)?.equals(committed.get(file) ?? Buffer.alloc(0)));
    return new Checkouts(history, tree, dirty, job);
  }

  /** Null stands for the work tree as it is. */
  watch(tree: Tree | null, overlay: Patch = new Map()): Promise<Observation> {
    const present = new Map([...this.head, ...[...this.dirty, ...this.hidden].map((file) => [file, ""] as const)]);
    const prepare = async (sandbox: Sandbox): Promise<void> =>
      void (tree && (await checkOut(sandbox, present, tree, this.history)));
    const policy = { ...ownCodePolicy(this.job), prepare, isFresh: true, isOutsideBudget: true };
    return this.job.session.run(overlay, "whole", policy);
  }

  /** What a commit lacks to show a failure: its tests as HEAD has them, what they may load, and the command's script. */
  async missingFrom(tree: Tree, failure: Observation): Promise<Patch> {
    const { command, snapshot } = this.job;
    // npm prints the script that it runs after a `>`.
    const words = [...command, ...(failure.output.match(/^> .*/gm) ?? [])].flatMap((text) => text.split(/\s+|::/));
    const named = new Set(words.map((word) => path.posix.join(snapshot.project.cwd, word)));
    const tests = new Set(filesOf(failed(failure)));
    const files = [...this.head].flatMap(([file, entry]) => {
      if (tests.has(file)) return tree.get(file) === entry ? [] : file;
      return !tree.has(file) && (named.has(file) || IN_TEST_FOLDER.test(file)) ? file : [];
    });
    const ofHead = await contentsOf(files, this.head, this.history);
    // Where tests stand in the source, HEAD's whole file would bring its bug along.
    const mixed = files.filter((file) => hasInlineTests(file) && !IN_TEST_FOLDER.test(file));
    const present = mixed.filter((file) => tree.has(file));
    const missing = new Map([...ofHead].filter(([file]) => !mixed.includes(file)));
    for (const [file, bytes] of await contentsOf(present, tree, this.history))
      missing.set(file, Buffer.from(withTestsOf(String(bytes), String(ofHead.get(file)))));
    return missing;
  }
}

async function contentsOf(files: readonly string[], tree: Tree, history: History): Promise<Patch> {
  const blobs = await history.blobs(files.map((file) => tree.get(file)?.split(" ")[1] ?? ""));
  return new Map(blobs.map((bytes, index) => [files[index] ?? "", bytes]));
}
