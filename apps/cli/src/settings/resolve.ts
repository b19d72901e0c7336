import path from "node:path";
import { DbgError } from "@dbg/core";
import type { RunRequest } from "../parse.js";
import { CONFIG_FILE, readConfig } from "./config-file.js";
import { flagFor, SETTING_NAMES, SETTINGS, variableOf } from "./table.js";
import type { Setting, SettingName, Settings } from "./table.js";
import { guardedInConfig, isTrusted, type TrustScope } from "./trust.js";
import type { ValueType } from "./values.js";

interface Resolved {
  settings: Settings;
  /** Those that the file would have set, had the user trusted it. */
  ignored: SettingName[];
}

/** Flags win over variables, and variables over the file. A bad value is an error even where it loses. */
export function resolveSettings({ flags, env, root }: TrustScope & Pick<RunRequest, "flags">): Resolved {
  const file = path.join(root, CONFIG_FILE);
  const config = readConfig(file);
  const guarded = guardedInConfig(config);
  const untrusted = isTrusted(CONFIG_FILE, guarded, { root, env }) ? {} : guarded;
  const settings: Record<string, unknown> = {};
  const ignored: SettingName[] = [];
  for (const name of SETTING_NAMES) {
    const { type }: Setting<unknown> = SETTINGS[name];
    const variable = variableOf(name);
    const values = [
      read(type, flags[name], flagFor(name), "text"),
      // CI systems set a variable to the empty string when they have no value for it.
      read(type, env[variable] || undefined, variable, "text"),
    ].filter((value) => value !== undefined);
    const inFile = read(type, config[name], `"${name}" in ${file}`, "json");
    // The table has `model` before `baseUrl`.
    const counts = inFile !== undefined && (name !== "baseUrl" || isSameProvider(config.model, settings.model));
    if (counts && !(name in untrusted)) values.push(inFile);
    else if (counts && values.length === 0) ignored.push(name);
    if (values.length > 0) settings[name] = values.reduce((first, next) => type.merge?.(first, next) ?? first);
  }
  return { settings, ignored };
}

/** The file's server was named for the file's model, and must not get the key of another provider. */
function isSameProvider(inFile: unknown, chosen: unknown): boolean {
  return typeof inFile !== "string" || typeof chosen !== "string" || inFile.split("/")[0] === chosen.split("/")[0];
}

/** `source` names the value in an error. A flag that is a switch or is repeated gives no text. */
function read<T>(type: ValueType<T>, given: unknown, source: string, form: "text" | "json"): T | undefined {
  if (given === undefined) return undefined;
  const value = form === "text" && typeof given === "string" ? type.fromText(given) : type.fromJson(given);
  if (value !== undefined) return value;
  throw new DbgError("bad_setting", `${source} cannot be ${JSON.stringify(given)}.`, {
    hint: `Expected ${type.expected}.`,
  });
}
