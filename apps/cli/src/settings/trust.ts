import path from "node:path";
import { CONFIG_FILE, readConfig, readServiceConfig, SERVICE_FILE } from "./config-file.js";
import { SETTING_NAMES, SETTINGS, type Setting, type SettingName } from "./table.js";
import { isTrusted, type TrustScope, type Values } from "./trust-record.js";

/** One value that needs trust. */
export interface GuardedSetting {
  file: string;
  key: string;
  value: unknown;
  /** What it makes dbg do. */
  effect: string;
  trusted: boolean;
}

const SERVICE_EFFECTS: Readonly<Record<string, string>> = {
  projects: "the service clones these repositories, and runs their commands",
  tokens: "whoever has one of these tokens may use the service",
};

/** Of dbg.config.json, the values that run a command, name an address or lift a guard. */
export function guardedInConfig(config: Values): Values {
  const names = SETTING_NAMES.filter((name) => {
    const { type, trust }: Setting<unknown> = SETTINGS[name];
    if (trust === undefined || config[name] === undefined) return false;
    return trust.isHarmless?.(type.fromJson(config[name])) !== true;
  });
  return Object.fromEntries(names.map((name) => [name, config[name]]));
}

/** Likewise of dbg.service.json. */
export function guardedInService(config: Values): Values {
  return Object.fromEntries(Object.entries(config).filter(([key]) => Object.hasOwn(SERVICE_EFFECTS, key)));
}

/** The project's files that have such values, by their names. */
export function guardedFiles(root: string): Record<string, Values> {
  const files = {
    [CONFIG_FILE]: guardedInConfig(readConfig(path.join(root, CONFIG_FILE))),
    [SERVICE_FILE]: guardedInService(readServiceConfig(path.join(root, SERVICE_FILE))),
  };
  return Object.fromEntries(Object.entries(files).filter(([, values]) => Object.keys(values).length > 0));
}

export function guardedSettings(files: Readonly<Record<string, Values>>, scope: TrustScope): GuardedSetting[] {
  return Object.entries(files).flatMap(([file, values]) => {
    const trusted = isTrusted(file, values, scope);
    return Object.entries(values).map(([key, value]) => ({ file, key, value, effect: effectOf(key), trusted }));
  });
}

function effectOf(key: string): string {
  return SERVICE_EFFECTS[key] ?? (SETTINGS[key as SettingName] as Setting<unknown>).trust?.effect ?? "";
}
