import { DbgError } from "@dbg/core";
import { readGit } from "@dbg/runner";
import { FETCH_ALL, isShallow } from "../checkout.js";
import { readEvent } from "../workflow.js";

interface Event {
  pull_request?: { head: { sha: string }; base: { sha: string } };
  merge_group?: { base_sha: string };
  /** Of a push. All zeros for a new branch. */
  before?: string;
}

const NAME_IT = "Name the commit before the change in the input `since`.";

/** The commit that the checkout is judged against: `since`, or else where the event's change left its base. */
export async function baseOf(root: string, since: string): Promise<string> {
  const git = async (...words: string[]): Promise<string | undefined> =>
    (await readGit(root, words))?.toString().trim();
  const commitOf = (name: string) => git("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`);
  const found = async (base: string | undefined, name: string): Promise<string> => {
    if (base) return base;
    const shallow = await isShallow(root);
    const message = `The checkout ${shallow ? "is shallow, and " : ""}has no history back to ${name}.`;
    throw new DbgError("no_base", message, { hint: shallow ? FETCH_ALL : NAME_IT });
  };
  if (since) return found(await commitOf(since), since);

  const { pull_request: pull, merge_group: group, before } = readEvent() as Event;
  // GitHub's merge may be with a later commit of the base branch than the event names.
  if (pull && (await commitOf("HEAD^2")) === pull.head.sha) return found(await commitOf("HEAD^1"), "the base branch");
  const tip = pull?.base.sha ?? group?.base_sha ?? before ?? "";
  if (/^0*$/.test(tip)) throw new DbgError("no_base", "This event names no commit to compare with.", { hint: NAME_IT });
  return found(await git("merge-base", "--end-of-options", tip, "HEAD"), tip);
}
