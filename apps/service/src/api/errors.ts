import { isDbgError } from "@dbg/core";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { Failure } from "./shapes.js";

const CODES: Record<number, string> = {
  400: "invalid_request bad_cursor no_records bad_encoding project_needed",
  401: "unauthorized",
  403: "forbidden other_site",
  404: "not_found unknown_project unknown_proposal unknown_pattern unknown_run",
  409: "wrong_status changed_proposal stale_proposal merge_conflict unknown_alternative unsafe_path no_command batch_conflict run_ended",
  413: "too_large",
  415: "unsupported_type",
  429: "rate_limited too_many_runs",
  502: "git_failed no_such_directory",
  503: "store_unavailable store_busy store_unwritable",
};

/** The errors of decisions are worded for the command line. */
const HINTS: Record<string, string> = {
  wrong_status: "Nothing was changed. Read who decided and why in its history, and then decide again if need be.",
  stale_proposal: "Nothing was changed. Start a new fix for a patch to the present code.",
  stale_rollback: "Nothing was taken back. Undo the patch by hand, then roll back again to record it.",
  unknown_alternative: "Read the proposal again, and choose one of its alternatives.",
};

function statusOf(code: string): number {
  return Number(Object.entries(CODES).find(([, codes]) => codes.split(" ").includes(code))?.[0] ?? 500);
}

export function answerError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const error = problemOf(thrown, request);
  const status = statusOf(error.code);
  if (status >= 500 && status !== 503) request.log.error({ err: thrown }, "A request failed");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 503) reply.header("retry-after", 2);
  return reply.status(status).send({ error } satisfies Failure);
}

function problemOf(error: FastifyError, request: FastifyRequest): Failure["error"] {
  if (isDbgError(error)) {
    const { code, message, hint = null } = error;
    const isUndo = code === "stale_proposal" && request.routeOptions.url?.endsWith("/rollback");
    return { code, message, hint: HINTS[isUndo ? "stale_rollback" : code] ?? hint };
  }
  if (error.statusCode === 413) {
    const message = `The body is larger than ${request.routeOptions.bodyLimit} bytes.`;
    return { code: "too_large", message, hint: "Nothing of it was kept. Send less at a time." };
  }
  if (error.statusCode === 415)
    return {
      code: "unsupported_type",
      message: "The body is not JSON.",
      hint: "Send `Content-Type: application/json`.",
    };
  if (error.statusCode !== undefined && error.statusCode < 500)
    return { code: "invalid_request", message: error.message, hint: "/openapi.json describes each route's input." };
  return { code: "internal_error", message: "dbg failed at this request.", hint: "The server's log has the cause." };
}
