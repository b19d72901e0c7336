import { read, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";
import { isSpent } from "./http.js";

/** In the order of their numbers. */
export const GRPC_STATUSES = `OK CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS
  PERMISSION_DENIED RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL UNAVAILABLE
  DATA_LOSS UNAUTHENTICATED`.split(/\s+/);

const statuses = table("grpc", {
  cancelled: "CANCELLED",
  invalid: "INVALID_ARGUMENT OUT_OF_RANGE",
  timeout: "DEADLINE_EXCEEDED",
  missing: "NOT_FOUND",
  conflict: "ALREADY_EXISTS FAILED_PRECONDITION",
  denied: "PERMISSION_DENIED UNAUTHENTICATED",
  throttled: "RESOURCE_EXHAUSTED",
  contended: "ABORTED",
  bug: "UNIMPLEMENTED",
  unavailable: "INTERNAL UNAVAILABLE",
  permanent: "DATA_LOSS",
});

export function grpc({ value, code, message, names }: Facts): Finding | undefined {
  if (typeof code !== "number") return undefined;
  const status = GRPC_STATUSES[code];
  // Small numbers are also exit statuses, and the codes of MongoDB and of DOMException.
  const isGrpc =
    message.startsWith(`${code} ${status}`) ||
    names.includes("ConnectError") ||
    (typeof read(value, "details") === "string" && read(value, "metadata") !== undefined);
  return isGrpc ? byGrpcStatus(status, message) : undefined;
}

export function byGrpcStatus(status: string | undefined, said: string): Finding | undefined {
  if (status === "RESOURCE_EXHAUSTED") {
    if (/larger than max/i.test(said)) return finding("exhausted", "grpc:message-size");
    if (isSpent(said)) return finding("exhausted", "grpc:quota");
  }
  if (status === "INTERNAL" && /serialization failure/.test(said)) return finding("invalid", "grpc:serialization");
  return statuses(status);
}
