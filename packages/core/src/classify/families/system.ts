import { read, textOf, type Facts } from "../facts.js";
import { finding, phrases, table, type Finding } from "../kinds.js";

/** Codes of libuv, the resolver and OpenSSL. */
export const systemCodes = table("system", {
  network: `ECONNREFUSED ECONNRESET ECONNABORTED EPIPE EHOSTUNREACH EHOSTDOWN ENETUNREACH ENETDOWN ENETRESET ENONET
    ENOTCONN ESHUTDOWN EADDRNOTAVAIL EAI_AGAIN EAI_FAIL EAI_NONAME EAI_NODATA ENOTFOUND ENODATA ESERVFAIL EREFUSED ESTALE
    ERR_SSL_UNEXPECTED_EOF_WHILE_READING ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC`,
  timeout: "ETIMEDOUT ESOCKETTIMEDOUT ETIMEOUT ETIME",
  contended: "EBUSY ETXTBSY EDEADLK ELOCKED EINTR",
  conflict: "EEXIST ENOTEMPTY EADDRINUSE EISCONN EALREADY",
  invalid: `EINVAL EISDIR ENOTDIR ENAMETOOLONG E2BIG EMSGSIZE EILSEQ ERANGE EOVERFLOW EXDEV ESPIPE EFTYPE EBADNAME
    Z_DATA_ERROR Z_BUF_ERROR Z_NEED_DICT`,
  denied: "EACCES EPERM EROFS",
  missing: "ENOENT ESRCH ENXIO ENODEV",
  crowded: "EMFILE ENFILE EAGAIN EWOULDBLOCK ENOBUFS",
  exhausted: "ENOSPC ENOMEM EDQUOT EFBIG EMLINK EAI_MEMORY Z_MEM_ERROR",
  cancelled: "ECANCELED ECANCELLED EAI_CANCELED",
  bug: "EBADF EFAULT ENOTSOCK",
  misconfigured: `ELOOP ENOEXEC ENOSYS ENOTSUP EOPNOTSUPP ENOTTY EAFNOSUPPORT EPROTONOSUPPORT EPROTO CERT_HAS_EXPIRED
    CERT_NOT_YET_VALID CERT_REVOKED CERT_UNTRUSTED CERT_REJECTED CERT_SIGNATURE_FAILURE CERT_CHAIN_TOO_LONG INVALID_CA
    CRL_HAS_EXPIRED DEPTH_ZERO_SELF_SIGNED_CERT SELF_SIGNED_CERT_IN_CHAIN UNABLE_TO_VERIFY_LEAF_SIGNATURE INVALID_PURPOSE
    UNABLE_TO_GET_ISSUER_CERT UNABLE_TO_GET_ISSUER_CERT_LOCALLY UNABLE_TO_GET_CRL HOSTNAME_MISMATCH PATH_LENGTH_EXCEEDED`,
});

export function system({ value, code, message }: Facts): Finding | undefined {
  if (code === "ENOENT" && textOf(read(value, "syscall")).startsWith("spawn")) {
    return finding("dependency", "system:spawn-ENOENT");
  }
  // axios and superagent give their own timeouts this code.
  if (code === "ECONNABORTED" && /timeout/i.test(message)) return finding("timeout", "client:timeout");
  return systemCodes(code, read(value, "errno"));
}

const codes = table("node", {
  network: `ERR_STREAM_PREMATURE_CLOSE ERR_SOCKET_CLOSED ERR_SOCKET_CLOSED_BEFORE_CONNECTION ERR_HTTP2_GOAWAY_SESSION
    ERR_HTTP2_STREAM_ERROR ERR_HTTP2_SESSION_ERROR ERR_HTTP2_STREAM_CANCEL ERR_HTTP2_INVALID_SESSION ERR_HTTP2_ERROR
    ERR_IPC_CHANNEL_CLOSED ERR_IPC_DISCONNECTED`,
  timeout: `ERR_SOCKET_CONNECTION_TIMEOUT ERR_SOCKET_TIMEOUT ERR_TLS_HANDSHAKE_TIMEOUT ERR_HTTP_REQUEST_TIMEOUT
    ERR_SCRIPT_EXECUTION_TIMEOUT`,
  cancelled: "ABORT_ERR ERR_SCRIPT_EXECUTION_INTERRUPTED",
  denied: "ERR_ACCESS_DENIED",
  conflict: "ERR_FS_CP_EEXIST",
  invalid: `ERR_OUT_OF_RANGE ERR_BUFFER_OUT_OF_BOUNDS ERR_SOCKET_BAD_PORT ERR_UNESCAPED_CHARACTERS ERR_UNKNOWN_ENCODING
    ERR_UNKNOWN_SIGNAL ERR_FS_EISDIR ERR_MISSING_ARGS ERR_OSSL_BAD_DECRYPT ERR_OSSL_EVP_BAD_DECRYPT`,
  exhausted: `ERR_WORKER_OUT_OF_MEMORY ERR_MEMORY_ALLOCATION_FAILED ERR_STRING_TOO_LONG ERR_BUFFER_TOO_LARGE
    ERR_FS_FILE_TOO_LARGE ERR_CHILD_PROCESS_STDIO_MAXBUFFER`,
  dependency: `MODULE_NOT_FOUND ERR_MODULE_NOT_FOUND ERR_PACKAGE_PATH_NOT_EXPORTED ERR_PACKAGE_IMPORT_NOT_DEFINED
    ERR_REQUIRE_ESM ERR_REQUIRE_ASYNC_MODULE ERR_DLOPEN_FAILED ERR_UNKNOWN_BUILTIN_MODULE ERR_UNSUPPORTED_DIR_IMPORT
    ERR_INVALID_PACKAGE_TARGET ERESOLVE ETARGET EBADENGINE EBADPLATFORM`,
  misconfigured: "ERR_UNKNOWN_FILE_EXTENSION ERR_INVALID_PACKAGE_CONFIG ERR_UNSUPPORTED_ESM_URL_SCHEME",
  bug: `ERR_ASSERTION ERR_INTERNAL_ASSERTION ERR_HTTP_HEADERS_SENT ERR_STREAM_WRITE_AFTER_END ERR_STREAM_DESTROYED
    ERR_STREAM_ALREADY_FINISHED ERR_STREAM_NULL_VALUES ERR_STREAM_PUSH_AFTER_EOF ERR_MULTIPLE_CALLBACK ERR_INVALID_STATE
    ERR_METHOD_NOT_IMPLEMENTED ERR_ILLEGAL_CONSTRUCTOR ERR_INVALID_THIS ERR_INVALID_RETURN_VALUE ERR_USE_AFTER_CLOSE
    ERR_SERVER_ALREADY_LISTEN ERR_SERVER_NOT_RUNNING ERR_CRYPTO_HASH_FINALIZED ERR_DIR_CLOSED`,
});

const prefixes = phrases("node", [
  ["tls", "misconfigured", /^ERR_(?:TLS|SSL|OSSL)_/],
  ["http-parser", "network", /^HPE_/],
  ["invalid", "invalid", /^ERR_(?:[A-Z\d]{1,12}_)?INVALID_/, /^ERR_PARSE_ARGS_/],
]);

export function nodeCodes(code: unknown): Finding | undefined {
  return codes(code) ?? (typeof code === "string" ? prefixes(code) : undefined);
}

export const exitStatuses = table("exit", {
  timeout: "124",
  denied: "126",
  dependency: "127",
  cancelled: "130 SIGINT",
  exhausted: "137",
  bug: "139 SIGSEGV SIGILL SIGFPE",
});

/** The errors of `child_process` and execa. Any other failure is judged by the child's stderr. */
export function subprocess({ value, code }: Facts): Finding | undefined {
  if (["cmd", "command", "pid"].every((key) => read(value, key) === undefined)) return undefined;
  if (read(value, "timedOut") === true) return finding("timeout", "exit:timed-out");
  if (read(value, "isCanceled") === true) return finding("cancelled", "exit:cancelled");
  // All that `exec` says of its `timeout` is that it killed the child itself.
  if (read(value, "killed") === true && code === null) return finding("timeout", "exit:killed");
  return exitStatuses(code, read(value, "exitCode"), read(value, "status"), read(value, "signal"));
}
