import { read, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";

/** undici, axios, got and node-fetch. Codes that only say "bad status" are left to the status. */
export const clientCodes = table("client", {
  network: `UND_ERR_SOCKET UND_ERR_RES_CONTENT_LENGTH_MISMATCH UND_ERR_PRX_TLS ERR_NETWORK ERR_READING_RESPONSE_STREAM
    ERR_HTTP_CONTENT_LENGTH_MISMATCH`,
  timeout: "UND_ERR_CONNECT_TIMEOUT UND_ERR_HEADERS_TIMEOUT UND_ERR_BODY_TIMEOUT request-timeout body-timeout",
  cancelled: "UND_ERR_ABORTED UND_ERR_ABORT ERR_CANCELED ERR_ABORTED",
  invalid: `UND_ERR_INVALID_ARG UND_ERR_REQ_CONTENT_LENGTH_MISMATCH UND_ERR_HEADERS_OVERFLOW UND_ERR_NOT_SUPPORTED
    HPE_HEADER_OVERFLOW ERR_BAD_OPTION ERR_BAD_OPTION_VALUE ERR_BODY_PARSE_FAILURE ERR_UNSUPPORTED_PROTOCOL
    ERR_FR_MAX_BODY_LENGTH_EXCEEDED invalid-json`,
  exhausted: "UND_ERR_RES_EXCEEDED_MAX_SIZE max-size",
  misconfigured: `ERR_FR_TOO_MANY_REDIRECTS ERR_FR_REDIRECTION_FAILURE ERR_TOO_MANY_REDIRECTS ERR_NOT_SUPPORT
    ERR_DEPRECATED UND_ERR_BPL_MISSING_UPSTREAM max-redirect invalid-redirect no-redirect`,
  bug: "UND_ERR_INVALID_RETURN_VALUE UND_ERR_CLOSED UND_ERR_DESTROYED",
});

export function clients({ value, code }: Facts): Finding | undefined {
  // axios reports every abort alike, and leaves the reason on the signal.
  if (code === "ERR_CANCELED" && read(value, "config", "signal", "reason", "name") === "TimeoutError") {
    return finding("timeout", "client:timeout");
  }
  return clientCodes(code, read(value, "type"));
}
