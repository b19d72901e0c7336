export { auditTrail, findProposal, listProposals, saveOrRenew, saveProposal } from "./catalogue.js";
export {
  acceptProposal,
  decisionsFrom,
  rejectProposal,
  rollbackProposal,
  type BranchOptions,
  type DecisionOptions,
} from "./decide/decisions.js";
export { branchOf, wasPushed } from "./decide/destination.js";
export { stillApplies } from "./decide/plan.js";
export { lacksPatch } from "./decide/fit.js";
export { isStale, isUndone, markStale } from "./decide/fit.js";
export { newProposalId } from "./catalogue.js";
export { digestOfChange, digestOfPatch, type Lesson } from "./lesson.js";
export { renderMarkdown } from "./markdown/render.js";
export { code as codeSpan, fenced, inline } from "./markdown/text.js";
export { createPatch, type PatchOptions } from "./patch/create.js";
export type { FileChange, FilePatch, Hunk, Patch } from "./patch/types.js";
export type * from "./record.js";
export type { AuditEntry, LessonStore, ProposalStore, StoredProposal } from "./store.js";
export type * from "./analysis.js";
export { fileProposal } from "./filing.js";
export { applyHunks } from "./patch/apply.js";
export { lineEdits, type LineEdit } from "./patch/lines.js";
export { toSarif } from "./sarif.js";
