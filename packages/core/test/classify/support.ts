import { ErrorClassifier } from "../../src/classify/classifier.js";

/** The type, with `+` if it is retryable and `-` if not. */
export function verdict(input: unknown): string {
  const { type, retryable } = ErrorClassifier.classify(input);
  return `${type}${retryable ? "+" : "-"}`;
}

export function error(fields: object, message = "it failed"): Error {
  return Object.assign(new Error(message), fields);
}
