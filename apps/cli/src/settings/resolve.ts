import path from "node:path";
import { DbgError } from "@dbg/core";
import type { Env } from "../commands/command.js";
import { CONFIG_FILE, readConfig } from "./config-file.js";
import { SETTING_NAMES, SETTINGS, variableOf, type Setting, type SettingName, type Settings } from "./table.js";
import { isTrusted } from "./trust-record.js";
import { guardedInConfig } from "./trust.js";
import type { ValueType } from "./values.js";

export interface SettingSources {
  flags: Readonly<Record<string, unknown>>;
  env: Env;
  /** The project's root, where dbg.config.json is looked for. */
  root: string;
}

export interface Resolved {
  settings: Settings;
  /** Those that the file would have set, had the user trusted it. */
  ignored: SettingName[];
}

/** Flags win over variables, and variables over the file. A bad value is an error even where it loses. */
export function resolveSettings({ flags, env, root }: SettingSources): Resolved {
  const file = path.join(root, CONFIG_FILE);
  const config = readConfig(file);
  const guarded = guardedInConfig(config);
  const untrusted = isTrusted(CONFIG_FILE, guarded, { root, env }) ? {} : guarded;
  const settings: Record<string, unknown> = {};
  const ignored: SettingName[] = [];
  for (const name of SETTING_NAMES) {
    const { type, flag = "" }: Setting<unknown> = SETTINGS[name];
    const variable = variableOf(name);
    const values = [
      readText(type, flags[name], flag.replace(/ .*/, "")),
      // CI systems set a variable to the empty string when they have no value for it.
      readText(type, env[variable] || undefined, variable),
    ].filter((value) => value !== undefined);
    const inFile = read(type, config[name], `"${name}" in ${file}`, type.fromJson);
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

/** Reads what a flag or a variable gave; `source` names it in an error. */
export function readText<T>(type: ValueType<T>, given: unknown, source: string): T | undefined {
  return read(type, given, source, (value) =>
    typeof value === "string" ? type.fromText(value) : type.fromJson(value),
  );
}

function read<T>(
  type: ValueType<T>,
  given: unknown,
  source: string,
  parse: (value: unknown) => T | undefined,
): T | undefined {
  if (given === undefined) return undefined;
  const value = parse(given);
  if (value !== undefined) return value;
  throw new DbgError("bad_setting", `${source} cannot be ${JSON.stringify(given)}.`, {
    hint: `Expected ${type.expected}.`,
  });
}
