import { expect, test } from "vitest";
import { DbgError } from "../../../src/error.js";
import { error, verdict } from "../../classify/support.js";

const aws = (name: string, httpStatusCode = 400): object => ({ name, $metadata: { httpStatusCode } });
const grpc = (code: number): object => ({ code, details: "", metadata: {} });
const mongo = (code: number): object => ({ name: "MongoServerError", code });

test.each<[string, object, string?]>([
  ["RATE_LIMIT+", aws("ProvisionedThroughputExceededException")],
  ["CONFLICT-", aws("ConditionalCheckFailedException")],
  ["CONFLICT+", aws("TransactionCanceledException"), "Cancelled [None, TransactionConflict]"],
  ["PERMISSION-", aws("ExpiredTokenException")],
  ["NOT_FOUND-", aws("NoSuchBucket", 404)],
  ["TIMEOUT+", aws("RequestTimeout")],
  ["UNAVAILABLE+", aws("SomethingNew", 502)],
  ["PERMISSION-", grpc(16)],
  ["RATE_LIMIT+", grpc(8)],
  ["RESOURCE-", grpc(8), "Received message larger than max (9 vs 4)"],
  ["UNKNOWN+", { code: 5 }],
  ["CONFLICT-", mongo(11000)],
  ["UNAVAILABLE+", mongo(10107)],
  ["CONFLICT+", { ...mongo(99999), errorLabels: ["TransientTransactionError"] }],
  ["NETWORK+", { name: "MongoServerSelectionError" }, "connect ECONNREFUSED ::1:27017"],
  ["CONFLICT-", { code: "23505" }],
  ["RESOURCE+", { code: "53300" }],
  ["BUG-", { code: "42703" }, 'column "timeout" does not exist'],
  ["CANCELLED-", { code: "57014" }, "canceling statement due to user request"],
  ["CONFLICT-", { code: "ER_DUP_ENTRY", sqlState: "23000" }],
  ["VALIDATION-", { code: "ER_DIVISION_BY_ZERO", sqlState: "22012" }],
  ["CONFLICT+", { code: "SQLITE_BUSY_SNAPSHOT" }],
  ["NOT_FOUND-", { code: "P2025" }],
  ["CONFLICT+", { code: "P2010", meta: { code: "40P01" } }],
  ["UNAVAILABLE+", { name: "ReplyError" }, "LOADING the dataset"],
  ["VALIDATION-", { name: "ReplyError" }, "ERR timeout is not a float or out of range"],
  ["TIMEOUT+", { code: "ECONNABORTED" }, "timeout of 20ms exceeded"],
  ["TIMEOUT+", { code: "ERR_CANCELED", config: { signal: { reason: { name: "TimeoutError" } } } }],
  ["CONFIGURATION-", { code: "ERR_TOO_MANY_REDIRECTS", response: { statusCode: 302 } }],
  ["RESOURCE-", { response: { status: 429, data: { error: { code: "insufficient_quota" } } } }],
  ["RESOURCE-", { status: 400, type: "invalid_request_error" }, "Your credit balance is too low"],
  ["RATE_LIMIT+", { status: 429 }, "Quota exceeded for requests per minute"],
  ["UNAVAILABLE+", { status: 529 }],
  ["VALIDATION-", { status: 400 }, "upstream timed out"],
  ["TIMEOUT+", { name: "TimeoutError", cause: error({ name: "AbortError" }) }],
  ["NETWORK+", { cause: error({ cause: error({ code: "EPIPE" }) }) }, "invalid order"],
  ["UNAVAILABLE+", { code: "circuit_open", cause: error({ code: "ENOENT" }) }],
  ["UNAVAILABLE+", { code: "bulkhead_full" }],
  ["TIMEOUT+", { code: "timeout" }],
])("structure gives %s for %j", (expected, fields, message) => {
  expect(verdict(error(fields, message))).toBe(expected);
});

test("any other DbgError is not retryable, whatever its cause", () => {
  expect(verdict(new DbgError("no_patch", "timed out", { cause: error({ code: "EPIPE" }) }))).toBe("UNKNOWN-");
});

const traceback = (source: string, last: string): string =>
  `Traceback (most recent call last):\r\n  File "sync.py", line 503, in run\r\n    ${source}\r\n${last}\r\n`;

test.each([
  ["VALIDATION-", "timeout must be a number"],
  ["VALIDATION-", "invalid value for option 'rate-limit'"],
  ["VALIDATION-", "timeout is required"],
  ["CONFLICT-", "mkdir: cannot create directory ‘timeout’: File exists"],
  ["NOT_FOUND-", "customer 429 not found"],
  ["NOT_FOUND-", "ls: cannot access 'timeout': No such file or directory"],
  ["UNKNOWN+", "stopped after 500 rows of /var/timeout/data"],
  ["UNKNOWN+", "the query returned 404 rows"],
  ["RESOURCE-", "Monthly quota exceeded"],
  ["RESOURCE+", "sorry, too many clients already"],
  ["RATE_LIMIT+", "API rate limit exceeded"],
  ["UNAVAILABLE+", "upstream responded with 502"],
  ["PERMISSION-", "Your session has expired"],
  ["CONFIGURATION-", "STRIPE_KEY is not set"],
  ["CONFLICT+", "fatal: Unable to create '/w/.git/index.lock': File exists."],
  ["CONFLICT-", " ! [rejected] main -> main (fetch first)"],
  ["PERMISSION-", "curl: (22) The requested URL returned error: 401"],
  ["CONFIGURATION-", "curl: (60) SSL certificate problem"],
  ["DEPENDENCY-", "sh: 1: timeout: not found"],
  ["NETWORK+", "\x1b[31mnpm error\x1b[0m code \x1b[1mECONNRESET\x1b[0m"],
  ["NETWORK+", "Connection terminated unexpectedly"],
  ["TIMEOUT+", "dial tcp 10.1.1.1:443: i/o timeout"],
  ["RATE_LIMIT+", '{"err":{"type":"Error","message":"no","statusCode":429},"msg":"call failed"}'],
  ["BUG-", traceback("get(url, timeout=limit)", "NameError: name 'limit' is not defined")],
  ["BUG-", traceback("xs['a']", "TypeError: list indices must be integers or slices, not str")],
  ["CONFIGURATION-", traceback("os.environ['DSN']", "KeyError: 'DSN'")],
  ["NOT_FOUND-", traceback("row['timeout']", "KeyError: 'timeout'")],
  ["UNKNOWN+", traceback("raise Oops(timeout)", "app.Oops")],
  ["NETWORK+", traceback("urlopen(url)", "urllib.error.URLError: <urlopen error [Errno 111] Connection refused>")],
  ["UNAVAILABLE+", traceback("urlopen(url)", "urllib.error.HTTPError: HTTP Error 503: Service Unavailable")],
  ["CONFLICT+", traceback("db.commit()", "sqlite3.OperationalError: database is locked")],
])("wording gives %s for %j", (expected, text) => {
  expect(verdict(text)).toBe(expected);
});
