import { read, textOf, type Facts } from "../facts.js";
import { table, type Finding } from "../kinds.js";

/** Without the `Exception` that some services add and others do not. */
const codes = table("aws", {
  throttled: `Throttling Throttled RequestThrottled TooManyRequests ProvisionedThroughputExceeded
    RequestLimitExceeded BandwidthLimitExceeded LimitExceeded SlowDown PriorRequestNotComplete EC2Throttled KMSThrottling`,
  timeout: "RequestTimeout ModelTimeout",
  network: "NetworkingError IDPCommunicationError IncompleteBody",
  unavailable: `InternalError InternalFailure InternalServerError InternalServer ServiceUnavailable ModelNotReady
    InsufficientInstanceCapacity ResourceNotReady`,
  contended: `TransactionConflict TransactionInProgress ReplicatedWriteConflict OperationAborted ConcurrentModification
    ConditionalRequestConflict`,
  conflict: `ConditionalCheckFailed PreconditionFailed BucketAlreadyExists BucketAlreadyOwnedByYou BucketNotEmpty
    ResourceInUse ResourceConflict ResourceExists ResourceAlreadyExists EntityAlreadyExists AlreadyExists UsernameExists
    QueueNameExists TransactionCanceled IdempotentParameterMismatch`,
  denied: `AccessDenied UnauthorizedOperation NotAuthorized AuthFailure AuthorizationError UnrecognizedClient ExpiredToken
    InvalidClientTokenId InvalidAccessKeyId InvalidSignature SignatureDoesNotMatch IncompleteSignature InvalidToken
    MissingAuthenticationToken OptInRequired AllAccessDisabled`,
  missing: "QueueDoesNotExist AWS.SimpleQueueService.NonExistentQueue",
  exhausted: "ServiceQuotaExceeded QuotaExceeded ItemCollectionSizeLimitExceeded TooManyBuckets CodeStorageExceeded",
  invalid: "Validation Serialization InvalidParameter InvalidParameterValue EntityTooLarge EntityTooSmall MalformedXML",
  misconfigured: `PermanentRedirect AuthorizationHeaderMalformed RequestTimeTooSkewed RequestExpired
    RequestInTheFuture IllegalLocationConstraint`,
});

export function aws({ value, names, code }: Facts): Finding | undefined {
  const name = names[0] ?? "";
  const type = textOf(read(value, "__type")).split("#").pop();
  const isAws = read(value, "$metadata") ?? read(value, "$fault") ?? (type || read(value, "requestId"));
  if (!isAws && !name.endsWith("Exception")) return undefined;
  // A cancelled transaction is worth repeating only if another one was in its way.
  if (name === "TransactionCanceledException") {
    const reasons = textOf(read(value, "message"));
    if (!reasons.includes("ConditionalCheckFailed")) {
      const reason = codes(...(reasons.match(/TransactionConflict|Throttling|ProvisionedThroughputExceeded/g) ?? []));
      if (reason) return reason;
    }
  }
  return [name, read(value, "Code"), code, type].map((key) => awsCodes(textOf(key))).find(Boolean);
}

export function awsCodes(code: string): Finding | undefined {
  if (/^NoSuch[A-Z]|NotFound(?:Exception|Fault)?$/.test(code) && !/^(?:Class|NoSuch(?:Method|Field))/.test(code)) {
    return { type: "NOT_FOUND", retryable: false, rule: `aws:${code}` };
  }
  return codes(code.replace(/Exception$/, ""));
}
