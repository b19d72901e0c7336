import { DbgError } from "@dbg/core";
import { History, type Project } from "@dbg/runner";
import { FETCH_ALL } from "../checkout.js";
import { readEvent } from "../workflow.js";

interface Event {
  pull_request?: { head: { sha: string }; base: { sha: string } };
  merge_group?: { base_sha: string };
  /** Of a push. All zeros for a new branch. */
  before?: string;
}

const NAME_IT = "Name the commit before the change in the input `since`.";

/** The commit that the checkout is judged against: `since`, or else where the event's change left its base. */
export async function baseOf(project: Project, since: string): Promise<string> {
  const history = new History(project);
  const found = async (base: string | null, name: string): Promise<string> => {
    if (base) return base;
    const shallow = await history.isShallow();
    const message = `The checkout ${shallow ? "is shallow, and " : ""}has no history back to ${name}.`;
    throw new DbgError("no_base", message, { hint: shallow ? FETCH_ALL : NAME_IT });
  };
  if (since) return found(await history.resolve(since), since);

  const { pull_request: pull, merge_group: group, before } = readEvent() as Event;
  // GitHub's merge may be with a later commit of the base branch than the event names.
  if (pull && (await history.resolve("HEAD^2")) === pull.head.sha)
    return found(await history.resolve("HEAD^1"), "the base branch");
  const tip = pull?.base.sha ?? group?.base_sha ?? before ?? "";
  if (/^0*$/.test(tip)) throw new DbgError("no_base", "This event names no commit to compare with.", { hint: NAME_IT });
  const commit = await history.resolve(tip);
  return found(commit && (await history.mergeBase(commit, "HEAD")), tip);
}
