import { finding, table, type Finding } from "../kinds.js";

/** Classes that settle the matter. `OSError`, `URLError` and the like wrap a reason, so their message is read. */
const classes = table("python", {
  network: `ConnectionRefusedError ConnectionResetError ConnectionAbortedError BrokenPipeError RemoteDisconnected gaierror
    IncompleteRead ChunkedEncodingError ServerDisconnectedError RemoteProtocolError EndpointConnectionError SSLEOFError`,
  timeout: "TimeoutError TimeoutExpired ReadTimeout ConnectTimeout ReadTimeoutError ConnectTimeoutError PoolTimeout",
  cancelled: "KeyboardInterrupt CancelledError AbortError",
  contended: "DeadlockDetected SerializationFailure LockNotAvailable",
  conflict: "FileExistsError UniqueViolation",
  invalid: `JSONDecodeError UnicodeDecodeError UnicodeEncodeError UnicodeError ValidationError IsADirectoryError ZodError
    NotADirectoryError MissingSchema InvalidSchema InvalidURL ParserError ScannerError ParseError TOMLDecodeError
    BadZipFile BadGzipFile UnpicklingError OverflowError InvalidOperation EOFError`,
  denied: "PermissionError",
  missing: "FileNotFoundError ProcessLookupError",
  crowded: "BlockingIOError",
  exhausted: "MemoryError OutOfMemoryError",
  dependency: "ModuleNotFoundError ImportError PackageNotFoundError DistributionNotFound",
  misconfigured: "SSLCertVerificationError TooManyRedirects NoCredentialsError NoRegionError ImproperlyConfigured",
  bug: `AttributeError NameError UnboundLocalError IndexError ZeroDivisionError AssertionError RecursionError
    NotImplementedError IndentationError TabError StopIteration ProgrammingError UndefinedTable UndefinedColumn`,
});

const HEADER = "Traceback (most recent call last):";

/** The exception that ends the last traceback, with the lines of its message. */
export function lastException(text: string): string | undefined {
  const start = Math.max(text.lastIndexOf(HEADER), text.lastIndexOf('  File "'));
  if (start < 0) return undefined;
  const lines = text.slice(start).split("\n").slice(1);
  const at = lines.findIndex((line) => /^(?: {2,8}\| )?[A-Za-z_][\w.]*(?::|$)/.test(line));
  if (at < 0) return undefined;
  const exception = lines
    .slice(at)
    .join("\n")
    .replace(/^[ |]+/, "");
  // Only the frames show that a key was missing from the environment, or a file from the PATH.
  if (exception.startsWith("KeyError") && /\benviron\[|<frozen os>/.test(text)) return `Missing environment variable`;
  if (exception.startsWith("FileNotFoundError") && text.includes("in _execute_child")) return "command not found";
  return exception;
}

export function byPythonClass(name: string, text: string, inTraceback: boolean): Finding | undefined {
  if (name === "KeyError") return finding("missing", "python:KeyError");
  if (name === "ValueError" && !/environment variable|API[ _]key/i.test(text)) {
    return finding("invalid", "python:ValueError");
  }
  // JavaScript has these two as well, and uses them for bad JSON and for failed fetches.
  if (name === "SyntaxError" && !text.includes("JSON")) return finding("bug", "class:SyntaxError");
  if (
    name === "TypeError" &&
    (inTraceback || /\(\) (?:missing|takes|got)|object is not|unsupported operand|can only concat/.test(text))
  ) {
    return finding("bug", "python:TypeError");
  }
  return classes(name);
}
