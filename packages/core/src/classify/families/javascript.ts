import { read, type Facts } from "../facts.js";
import { finding, phrases, table, type Finding } from "../kinds.js";

const classes = table("class", {
  network: `MaxRetriesPerRequestError SocketClosedUnexpectedlyError ClientOfflineError ReconnectStrategyError
    ClusterAllFailedError NetworkError`,
  cancelled: "AbortError APIUserAbortError CanceledError CancelledError CancelError RequestAbortedError",
  invalid: `ZodError $ZodError ValiError StructError URIError YAMLException YAMLParseError DataCloneError
    InvalidCharacterError LengthFinishReasonError ContentFilterFinishReasonError`,
  denied: "JsonWebTokenError TokenExpiredError NotAllowedError SecurityError",
  conflict: "SequelizeUniqueConstraintError",
  contended: "WatchError",
  exhausted: "QuotaExceededError",
  misconfigured: "CredentialsProviderError TokenProviderError MaxRedirectsError AI_LoadAPIKeyError",
  bug: "ReferenceError EvalError AssertionError JestAssertionError ClientClosedError",
});

/** What engines say. These messages quote the program's own names, which must not be read as words. */
export const engineMessages = phrases("javascript", [
  ["json", "invalid", /\b(?:in|after) JSON at position|is not valid JSON|end of JSON input|JSON\.parse: /],
  [
    "programming-error",
    "bug",
    /Cannot (?:read|set|destructure|assign to read only|redefine|delete) (?:propert|private)|Cannot (?:convert|mix|use 'in')/,
    /is not (?:a function|a constructor|(?:async )?iterable)|before initialization|Assignment to constant variable/,
    /Maximum call stack size|Converting circular structure|Reduce of empty array|Invalid array length|serialize a BigInt/,
    /\b(?:ReferenceError|AssertionError)\b|Body (?:is unusable|has already been)|\berror TS\d{4}/,
  ],
  ["export", "dependency", /does not provide an export named/],
]);

const suffixes = phrases("class", [
  ["timeout", "timeout", /Time[oO]ut(?:Error|Exception)$/],
  ["validation", "invalid", /Validation(?:Error|Exception)$/],
]);

/** Classes that many libraries define, or that say less than a message can. */
export const byClassName = phrases("class", [
  ["timeout", "timeout", /Time[dD]?[oO]ut/],
  ["rate-limit", "throttled", /RateLimit|Throttl|TooManyRequests/],
  ["configuration", "misconfigured", /Config|Credentials/],
  ["connection", "network", /Connect|Socket|Network/],
  ["permission", "denied", /Auth(?:entication|orization)|Unauthori[sz]ed|Forbidden|Permission|AccessDenied/],
  ["not-found", "missing", /NotFound|DoesNotExist/],
  ["conflict", "conflict", /Conflict|AlreadyExists|Duplicate/],
  ["unavailable", "unavailable", /Unavailable|Overloaded|InternalServer/],
  ["invalid", "invalid", /Validation|Invalid|BadRequest|Unprocessable|Parse|Decode|IllegalArgument|NumberFormat/],
  ["programming-error", "bug", /^(?:TypeError|RangeError|SyntaxError)$|NullPointer|IndexOutOfBounds|ClassCast/],
]);

export function javascript({ value, names, message }: Facts): Finding | undefined {
  const known = classes(...names) ?? names.map(suffixes).find(Boolean);
  if (known) return known;
  if (read(value, "isJoi") === true) return finding("invalid", "class:joi");
  if (!names.some((name) => /^(?:Type|Range|Syntax)Error$/.test(name))) return undefined;
  const engine = engineMessages(message);
  if (engine || !names.includes("SyntaxError")) return engine;
  return finding(message.includes("JSON") ? "invalid" : "bug", "class:SyntaxError");
}

/** The last resort. A `TypeError` is here because `fetch` reports network failures as one. */
export function vagueClass({ names }: Facts): Finding | undefined {
  return names.map(byClassName).find(Boolean);
}
