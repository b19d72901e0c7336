import { read, textOf, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";
import { bodyOf, headerOf } from "../response.js";

const statuses = table("http", {
  denied: "401 403 407 451 511",
  exhausted: "402 507",
  missing: "404 410",
  timeout: "408 504 522 524 598 599",
  conflict: "409 412",
  contended: "423",
  throttled: "420 429 509",
  unavailable: "421 425",
  cancelled: "499",
  bug: "501",
  misconfigured: "426 505 506 508 510 526",
});

const SPENT =
  /exceeded your (?:current )?quota|insufficient[ _](?:quota|credit|funds|balance)|credit balance|out of credits?|(?:monthly|daily) (?:\w{1,20} ){0,2}(?:quota|limit)|(?:billing|spend(?:ing)?) (?:hard )?limit|(?:quota|credits?) (?:is |are |has been |have been )?(?:exceeded|exhausted|used up|reached)/i;
const SHORT_WINDOW = /per[ _-]?(?:sec|min)|retry in \d/i;
const THROTTLED = /rate[ _-]?limit|too many requests|throttl/i;

export function http({ value, status, message }: Facts): Finding | undefined {
  // A child process has a `status` too.
  if (status === undefined || read(value, "pid") !== undefined) return undefined;
  // An error may carry a good status, as when the body would not parse: then the status says nothing.
  if (status < 300) return message === "" ? finding("permanent", "http:ok") : undefined;
  if (status < 400) {
    return message === "" || status === 304 ? finding("permanent", `http:${status}`) : byStatus(status, "");
  }
  const remaining = headerOf(value, "x-ratelimit-remaining") ?? headerOf(value, "ratelimit-remaining");
  if (status === 403 && (remaining === "0" || headerOf(value, "retry-after") !== undefined)) {
    return finding("throttled", "http:403-rate-limit");
  }
  const body = bodyOf(value);
  return byStatus(status, `${message}\n${textOf(read(body, "message") ?? body)}`);
}

/** Only the statuses that servers use for more than one thing are refined by their wording. */
export function byStatus(status: number, said: string): Finding {
  if ([400, 403, 429].includes(status)) {
    const words = said.replace(/https?:\/\/\S+/g, "");
    if (isSpent(words)) return finding("exhausted", `http:${status}-quota`);
    if (status === 403 && THROTTLED.test(words)) return finding("throttled", "http:403-rate-limit");
  }
  const kind = status >= 500 ? "unavailable" : status >= 400 ? "invalid" : "misconfigured";
  return statuses(status) ?? finding(kind, `http:${status}`);
}

/** A quota for each minute is a rate limit by another name. */
export function isSpent(said: string): boolean {
  return SPENT.test(said) && !SHORT_WINDOW.test(said);
}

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

/** Codes of model providers and similar APIs that are finer than the status that they come with. */
export const providerCodes = table("provider", {
  exhausted: `insufficient_quota billing_hard_limit_reached billing_not_active billing_error quota_exceeded
    insufficient_credits dailyLimitExceeded`,
  throttled: "rate_limit_exceeded rateLimitExceeded userRateLimitExceeded ratelimited",
  unavailable: "overloaded_error engine_overloaded server_is_overloaded",
  invalid: "context_length_exceeded string_above_max_length content_policy_violation content_filter request_too_large",
  denied: "invalid_api_key account_deactivated unsupported_country_region_territory",
  missing: "model_not_found",
});

/** For an error in the middle of a stream, which has no status. */
const providerTypes = table("provider", {
  throttled: "rate_limit_error",
  unavailable: "api_error server_error service_unavailable",
  timeout: "timeout_error",
  invalid: "invalid_request_error",
  denied: "authentication_error permission_error",
  missing: "not_found_error",
});

export function providers({ value, code, status }: Facts): Finding | undefined {
  const body = bodyOf(value);
  const codes = [
    code,
    read(body, "code"),
    read(body, "type"),
    read(value, "type"),
    read(body, "errors", "0", "reason"),
  ];
  return providerCodes(...codes) ?? (status === undefined ? providerTypes(...codes) : undefined);
}
