import { escapeControls, unicodeEscape } from "./controls.js";

const SCHEMA_VERSION = 1;

/** The one document of `--json`. */
export function toJson(fields: object): string {
  const text = JSON.stringify({ schemaVersion: SCHEMA_VERSION, ...fields }, null, 2);
  // JSON allows DEL, C1 controls and direction marks unescaped, and a terminal would act on them.
  return `${escapeControls(text, unicodeEscape)}\n`;
}
