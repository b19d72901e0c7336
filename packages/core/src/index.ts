export { ErrorClassifier } from "./classify/classifier.js";
export type { Classification, ClassifierOptions, ClassifierRule, ErrorType } from "./classify/types.js";
export { DbgError, isDbgError } from "./error.js";
export { withLogContext } from "./log/context.js";
export { executionLog, type Execution, type ExecutionLog, type ExecutionLogOptions } from "./log/execution-log.js";
export { setupLogging, type Logger, type LoggingOptions } from "./log/setup.js";
export { secretValues } from "./redact/names.js";
export { REDACTED, redactText } from "./redact/text.js";
export { parseStack, type StackFrame } from "./stack.js";
