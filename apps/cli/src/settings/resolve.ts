import path from "node:path";
import { DbgError } from "@dbg/core";
import type { Env } from "../commands/command.js";
import { CONFIG_FILE, readConfig } from "./config-file.js";
import { SETTING_NAMES, SETTINGS, variableOf, type Setting, type Settings } from "./table.js";
import type { ValueType } from "./values.js";

export interface SettingSources {
  flags: Readonly<Record<string, unknown>>;
  env: Env;
  /** The project's root, where dbg.config.json is looked for. */
  root: string;
}

/** Flags win over variables, and variables over the file. A bad value is an error even where it loses. */
export function resolveSettings({ flags, env, root }: SettingSources): Settings {
  const file = path.join(root, CONFIG_FILE);
  const config = readConfig(file);
  const settings: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const { type, flag = "" }: Setting<unknown> = SETTINGS[name];
    const variable = variableOf(name);
    const values = [
      readText(type, flags[name], flag.replace(/ .*/, "")),
      // CI systems set a variable to the empty string when they have no value for it.
      readText(type, env[variable] || undefined, variable),
      read(type, config[name], `"${name}" in ${file}`, type.fromJson),
    ].filter((value) => value !== undefined);
    if (values.length > 0) settings[name] = values.reduce((first, next) => type.merge?.(first, next) ?? first);
  }
  return settings as Settings;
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
