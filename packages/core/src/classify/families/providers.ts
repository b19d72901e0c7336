import { bodyOf } from "../body.js";
import { read, type Facts } from "../facts.js";
import { table, type Finding } from "../kinds.js";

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
