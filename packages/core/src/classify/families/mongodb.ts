import { listOf, read, type Facts } from "../facts.js";
import { byText } from "../text/text.js";
import { table, type Finding } from "../kinds.js";

const codes = table("mongodb", {
  network: "6 7 9001",
  timeout: "50 89 202 262",
  unavailable: "63 64 91 133 134 150 189 234 10058 10107 13388 11600 11602 13435 13436",
  throttled: "462 16500",
  contended: "24 46 112 246 251",
  conflict: "48 68 85 86 11000 11001 12582",
  invalid: "2 9 197 14 15 22 28 40 52 53 66 67 72 73 121 10334 17419",
  denied: "13 18 8000",
  missing: "11 26 27 43",
  exhausted: "146 292 12501 14031",
  misconfigured: "79 100",
  cancelled: "237 11601",
  bug: "20 59 115 168 263",
});

const labels = table("mongodb", {
  contended: "TransientTransactionError",
  unavailable: "RetryableWriteError UnknownTransactionCommitResult ResetPool",
});

const classes = table("mongodb", {
  network: "MongoNetworkError MongoPoolClearedError PoolClearedError PoolClearedOnNetworkError",
  timeout: "MongoNetworkTimeoutError MongoOperationTimeoutError MongoWaitQueueTimeoutError",
  unavailable: "MongoServerSelectionError MongooseServerSelectionError MongoWriteConcernError MongoStalePrimaryError",
  invalid: "BSONError BSONTypeError BSONOffsetError MongoInvalidArgumentError CastError StrictModeError",
  missing: "DocumentNotFoundError",
  dependency: "MongoMissingDependencyError BSONVersionError",
  misconfigured: "MongoParseError MongoMissingCredentialsError MongoCompatibilityError",
  bug: `MongoNotConnectedError MongoTopologyClosedError MongoExpiredSessionError MongoTransactionError MongoAPIError
    MongoCursorExhaustedError MongoCursorInUseError MongoBatchReExecutionError MongoClientClosedError MissingSchemaError`,
});

export function mongodb({ value, names, code, message }: Facts): Finding | undefined {
  const isMongo = names.some((name) => name.startsWith("Mongo")) || read(value, "codeName") !== undefined;
  if (!isMongo) return classes(...names);
  // The driver keeps the reason why no server would do only in the message.
  if (names.some((name) => name.endsWith("ServerSelectionError"))) return byText(message) ?? classes(...names);
  return codes(code) ?? classes(...names) ?? labels(...listOf(read(value, "errorLabels")));
}
