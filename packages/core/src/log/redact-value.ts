import { Redactor, type RedactOptions } from "../redact/redactor.js";
import { JsonWriter } from "./json.js";

/** A plain copy of any value as a log would hold it: without secrets or cycles, and with errors spelt out. */
export function redactValue(value: unknown, options: RedactOptions = {}): unknown {
  const redactor = new Redactor(options);
  const write = (): string => new JsonWriter(redactor).value(value) ?? "null";
  const json = write();
  // A password may stand alone before the connection string that shows it to be one.
  return JSON.parse(redactor.hasLearnt ? write() : json);
}
