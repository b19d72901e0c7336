import { mayTryWritten } from "../failure/failure.js";
import type { Evidence } from "../localise/localise.js";
import { Screen } from "../screen/screen.js";
import type { Job } from "../session/job.js";
import { msToVerify } from "../validate/judge.js";
import { authorsOf } from "./authors.js";
import { Lessons } from "./lessons/lessons.js";
import { Memory } from "./lessons/memory.js";
import type { Proposer } from "./proposer.js";
import { Search } from "./search.js";
import { Shortlist } from "./shortlist.js";

/** Those that may work on a failure, the cheapest first, with the screen that dbg's own edits go through. */
export function proposersOf(evidence: Evidence, job: Job): { proposers: Proposer[]; screen: Screen } {
  const { model, agent, search = true, lessons = [] } = job.options;
  const { failure } = evidence;
  const hasAuthor = Boolean(model || agent);
  const screen = new Screen(evidence, job, msToVerify(evidence, job) + (hasAuthor ? job.budget.leftMs / 2 : 0));
  const shortlist = new Shortlist(screen, new Memory(lessons));
  const own = failure.obstacle || (hasAuthor && !search) ? [] : [new Lessons(shortlist), new Search(shortlist)];
  return { proposers: [...own, ...(mayTryWritten(failure) ? authorsOf(screen) : [])], screen };
}
