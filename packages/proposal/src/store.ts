import type { Lesson } from "./lesson.js";
import type { FilePatch } from "./patch/types.js";
import type { Proposal, ProposalStatus } from "./record.js";

export interface AuditEntry {
  proposalId: string;
  action: "created" | "accepted" | "rejected" | "rolled_back" | "refused" | "interrupted";
  actor: string;
  /** ISO 8601, in UTC. */
  at: string;
  /** Why, in the actor's words. */
  reason: string | null;
  /** Which of the alternatives it concerns, from 1; null for the proposal's own remedy. */
  alternative: number | null;
  /** What dbg has to add, such as the cause of a refusal. */
  detail: string | null;
  /** For a rollback that found the patch undone in some of its files: those that it still had to change. */
  files?: string[];
}

export interface StoredProposal {
  proposal: Proposal;
  /** What was done to the user's files. A store keeps it as JSON and need not look inside. */
  journal: Journal;
}

/** Where proposals are kept. Each write is atomic and durable once it resolves. */
export interface ProposalStore {
  /** Resolves to false, having stored nothing, if the id is taken. */
  insert(proposal: Proposal, entry: AuditEntry): Promise<boolean>;
  /** Sets the given fields and appends the entry, if any, in one transaction. A `lesson` replaces the proposal's last. */
  update(
    id: string,
    change: {
      record?: Proposal;
      status?: ProposalStatus;
      journal?: Journal;
      entry?: AuditEntry;
      lesson?: Lesson | null;
    },
  ): Promise<void>;
  /** The journal of a new proposal is `{}`. */
  get(id: string): Promise<StoredProposal | null>;
  idsStartingWith(prefix: string, limit: number): Promise<string[]>;
  /** Newest first. */
  list(filter: { status?: ProposalStatus; limit?: number }): Promise<Proposal[]>;
  /** In the order written; of all proposals, without an id. */
  audit(id?: string): Promise<AuditEntry[]>;
  /** Runs `work` while no other caller, in any process, runs theirs. The lock must end when its process dies. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

/** Where lessons are read, and those of other projects added. A project's own come with `ProposalStore.update`. */
export interface LessonStore {
  /** Newest first. */
  lessons(): Promise<Lesson[]>;
  /** Adds those that are new, or decided later than the one with their id, all or none. Resolves to how many. */
  addLessons(lessons: readonly Lesson[]): Promise<number>;
}

/** What has been done to the user's files for one proposal. It is stored, so a change here changes the format. */
interface Journal {
  /** While the proposal is accepted: which patch was applied, and how to take it back. */
  applied?: { alternative: number | null; undo: Step[] };
  /** Stored before the first file is written and cleared with the decision, so a kill in between can be mended. */
  pending?: Pending;
}

export interface Step {
  patch: FilePatch;
  /** For a file that comes back after its deletion: the permissions that it had. */
  mode?: number;
  /** For a file that goes after its creation: how many folders were made for it. */
  folders?: number;
  /** The lines that it replaces occurred nowhere else in the file, so they can be known without their neighbours. */
  isDistinct?: boolean;
}

export interface Decision extends AuditEntry {
  action: "accepted" | "rejected" | "rolled_back";
}

export interface Pending {
  decision: Decision;
  writes: PendingWrite[];
}

export interface PendingWrite {
  step: Step;
  undo: Step;
  /** Of the bytes to be written. */
  digest: string | null;
}
