import { Redactor, type RedactOptions } from "../redact/redactor.js";
import { JsonWriter } from "./json.js";

/** A plain copy of any value as a log would hold it: without secrets or cycles, and with errors spelt out. */
export function redactValue(value: unknown, options: RedactOptions = {}): unknown {
  return JSON.parse(new JsonWriter(new Redactor(options)).value(value) ?? "null");
}
