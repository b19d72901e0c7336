export { DbgError, isDbgError } from "./error.js";
export { setupLogging, type Logger, type LoggingOptions } from "./logging.js";
export { secretValues } from "./redact/names.js";
export { REDACTED, redactText } from "./redact/text.js";
export { parseStack, type StackFrame } from "./stack.js";
