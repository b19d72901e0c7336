import { DbgError } from "@dbg/core";
import { findProposal, type FixStatus, type Proposal } from "@dbg/proposal";
import { storeFileOf, type Project } from "@dbg/runner";
import { readCheckout, safeProject, warnIfShallow } from "./checkout.js";
import { handOver, type Finding } from "./handover.js";
import type { Inputs } from "./inputs.js";
import { runDbg } from "./run-dbg.js";

/** The part of `dbg fix --json` that leads to the stored proposal. */
interface FixAnswer {
  id?: string | null;
  status?: FixStatus;
  notes?: string[];
}

/** Runs `dbg fix`, and leaves what it found for the report. Its environment holds no token. */
export async function fixStep(inputs: Inputs): Promise<number> {
  const { maxIterations, confidenceThreshold } = inputs;
  const project = await safeProject(inputs);
  const checkout = await readCheckout(project.root);
  await warnIfShallow(project);
  const words = [
    "fix",
    ...(maxIterations ? [`--max-iterations=${maxIterations}`] : []),
    ...(confidenceThreshold ? [`--confidence-threshold=${confidenceThreshold}`] : []),
  ];
  const { id, status, notes = [] } = await runDbg<FixAnswer>(words, inputs);
  if (!id && status !== "not_failing") throw new DbgError("not_stored", notes.join(" "));
  // Something that an earlier step left running may have changed a file since.
  if (checkout && (await readCheckout(project.root))?.isDirty) checkout.isDirty = true;
  handOver(inputs, { proposal: id ? await stored(project, id) : null, checkout } satisfies Finding);
  return 0;
}

async function stored(project: Project, id: string): Promise<Proposal> {
  const { openStore } = await import("@dbg/store");
  const store = await openStore(storeFileOf(project));
  try {
    return await findProposal(store, id);
  } finally {
    await store.close();
  }
}
