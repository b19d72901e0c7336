import { Reproduction, requireScript } from "../detect.js";
import type { Observation } from "../observe.js";
import type { Run } from "../run.js";
import type { Checkouts, Overlay } from "./checkouts.js";
import type { Quarry } from "./judge.js";
import { readAgainst } from "./likeness.js";

/** Why there is no failure to follow. */
export interface NoQuarry {
  status: "not_failing" | "uncommitted" | "flaky";
  failure?: Observation;
}

/** Finds how HEAD fails: as it is committed, or else under the tests that only the work tree has. */
export async function quarryAtHead(checkouts: Checkouts, run: Run): Promise<Quarry | NoQuarry> {
  const { head, dirty } = checkouts;
  let overlay: Overlay = new Map();
  let failure = await withoutUnfinishedTests(await checkouts.watch(head), checkouts, run);

  if (failure.passed && dirty.length > 0) {
    const own = await checkouts.watch(null);
    if (own.passed) return { status: "not_failing" };
    const tests = checkouts.testFilesOf(own).filter((file) => dirty.includes(file));
    overlay = new Map(tests.map((file) => [file, run.snapshot.read(file) ?? Buffer.alloc(0)]));
    if (overlay.size > 0) failure = await checkouts.watch(head, overlay);
    if (readAgainst(own, failure, false).mark !== "bad") return { status: "uncommitted", failure: own };
    run.notes.add(`Every commit ran with your uncommitted ${tests.join(", ")}.`);
  } else if (dirty.length > 0) run.notes.add("Uncommitted changes to tracked files were left out.");
  if (failure.passed) return { status: "not_failing" };

  requireScript(failure);
  if (failure.effects.connect.length > 0 && run.network !== "open")
    run.notes.add(
      `Connections to ${failure.effects.connect.join(", ")} were refused. To allow them, pass --allow-network.`,
    );
  // Old commits may have slower tests.
  checkouts.patienceMs = new Reproduction(failure).patienceMs * (failure.limit ? 1 : 2);
  if (failure.limit === "time")
    run.notes.add("dbg stopped the command at HEAD, and took that for a hang. If it is only slow, raise --budget.");
  if (failure.limit) return { failure, overlay, byMessage: false };
  const again = await checkouts.watch(head, overlay);
  if (run.leftMs > 0 && readAgainst(failure, again, false).mark !== "bad") return { status: "flaky", failure };
  return { failure, overlay, byMessage: readAgainst(failure, again, true).mark === "bad" };
}

/** Where committed tests fail too, an untracked one that fails is work in progress, and would fail in every commit. */
async function withoutUnfinishedTests(seen: Observation, checkouts: Checkouts, run: Run): Promise<Observation> {
  const files = checkouts.testFilesOf(seen);
  const untracked = files.filter((file) => !checkouts.head.has(file) && run.snapshot.files.includes(file));
  if (untracked.length === 0 || untracked.length === files.length) return seen;
  for (const file of untracked) checkouts.hidden.add(file);
  run.notes.add(`Committed tests fail too, so the untracked ${untracked.join(", ")} did not run.`);
  return checkouts.watch(checkouts.head);
}
