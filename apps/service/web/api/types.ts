export type {
  AuditView,
  Failure,
  PatternView,
  ProjectView,
  ProposalDetail,
  ProposalSummary,
  RunEventView,
  RunView,
  Session,
} from "../../src/api/shapes.js";
