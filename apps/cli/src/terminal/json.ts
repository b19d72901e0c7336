import { escapeControls, unicodeEscape } from "./controls.js";

/** The one document of `--json`. */
export const toJson = (fields: object): string => printableJson({ schemaVersion: 1, ...fields });

/** JSON allows DEL, C1 controls and direction marks unescaped, and a terminal would act on them. */
export const printableJson = (value: unknown): string =>
  `${escapeControls(JSON.stringify(value, null, 2), unicodeEscape)}\n`;
