import { createPatch, type Proposal } from "@dbg/proposal";
import { compiles, patchedText, priorOf, proposersFor } from "@dbg/repair";
import type { Findings } from "./retrieve.js";
import type { Run } from "./run.js";

const RUNTIMES = { python: "python", javascript: "node" } as Record<string, string>;

/** Whether dbg's guard was seen in the runtime of the suspect code. A checker runs none of it. */
export function isGuarded({ suspects, diagnostics = [] }: Findings, { confine }: Run): boolean {
  const [first] = suspects;
  return (
    !first ||
    diagnostics.length > 0 ||
    Boolean(confine?.allowed.guard.includes(RUNTIMES[first.source.language.name] ?? ""))
  );
}

/** The likeliest edit, for a failure on which none may be run. */
export function leadOf(findings: Findings, { snapshot }: Run): Proposal["lead"] {
  const candidates = proposersFor(findings).flatMap((propose) => propose());
  const best = candidates.sort((a, b) => priorOf(b) - priorOf(a)).find(compiles);
  if (!best) return undefined;
  const { source, claim, line } = best;
  const change = { file: source.path, before: source.bytes, after: source.encode(patchedText(best)) };
  return { claim, file: source.path, line, patch: createPatch([change], snapshot.project), wasRun: false };
}
