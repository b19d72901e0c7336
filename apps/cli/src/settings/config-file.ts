import { readFileSync } from "node:fs";
import { DbgError } from "@dbg/core";
import { plainText } from "@dbg/runner";
import distance from "damerau-levenshtein";
import { SETTING_NAMES, SETTINGS } from "./table.js";

export const CONFIG_FILE = "dbg.config.json";
export const SERVICE_FILE = "dbg.service.json";

/** The file's keys, all known, with their values unchecked. */
export function readConfig(file: string): Record<string, unknown> {
  const config = readJsonObject(file, '{ "budget": "5m" }');
  const unknown = Object.keys(config).find((key) => !Object.hasOwn(SETTINGS, key));
  if (unknown !== undefined) {
    throw new DbgError("bad_config", `${file} has the unknown key ${JSON.stringify(unknown)}.`, {
      hint: `The nearest key is "${nearestKey(unknown)}". The keys are ${SETTING_NAMES.join(", ")}.`,
    });
  }
  return config;
}

function nearestKey(typed: string): string | undefined {
  const bare = (key: string): string =>
    key
      .toLowerCase()
      .replace(/^dbg_|[-_ ]/g, "")
      .slice(0, 100);
  const likeness = (key: string): number => distance(bare(typed), bare(key)).similarity;
  return SETTING_NAMES.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** The service checks these itself. */
export function readServiceConfig(file: string): Record<string, unknown> {
  return readJsonObject(file, '{ "analyzeEvery": "30m" }');
}

/** No file, or an empty one, sets nothing. `example` is for the hint. */
function readJsonObject(file: string, example: string): Record<string, unknown> {
  const text = readIfPresent(file);
  if (text.trim() === "") return {};
  const hint = `It holds one JSON object, such as ${example}, with no comments or trailing commas.`;
  const value = parseJson(text, file, hint);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new DbgError("bad_config", `${file} does not hold an object.`, { hint });
}

function readIfPresent(file: string): string {
  try {
    return plainText(readFileSync(file));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new DbgError("bad_config", `${file} cannot be read (${code}).`, {
      hint: "Make it a readable file, or remove it.",
      cause,
    });
  }
}

function parseJson(text: string, file: string, hint: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    // V8 gives an offset for some mistakes, and quotes the text around the others.
    const [, problem = message, offset] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
    const where = offset ? ` at line ${text.slice(0, Number(offset)).split("\n").length}` : "";
    const detail = problem.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ");
    throw new DbgError("bad_config", `${file} is not valid JSON${where}: ${detail}.`, { hint, cause });
  }
}
