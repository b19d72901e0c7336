import { hash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, orElse, realPath, writeWhole } from "@dbg/runner";
import type { Env } from "../commands/command.js";
import { CONFIG_FILE, readConfig, readServiceConfig, SERVICE_FILE } from "./config-file.js";
import { SETTING_NAMES, SETTINGS, type Setting, type SettingName } from "./table.js";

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

/** Those settings of one file that need trust, by their keys, as the file has them. */
export type Values = Readonly<Record<string, unknown>>;

/** Whose trust is asked for, and in which project. */
export interface TrustScope {
  root: string;
  env: Env;
}

/** It holds digests, since a webhook's address or an agent's command may hold a secret. */
interface TrustRecord {
  schemaVersion: 1;
  project: string;
  files: Record<string, string>;
}

/**
 * A file's values are trusted together, because taking one away changes what another does: without its `baseUrl`, a
 * local model's name goes to the provider.
 */
export function isTrusted(file: string, values: Values, scope: TrustScope): boolean {
  if (Object.keys(values).length === 0) return true;
  if (isTrustOff(scope.env) || liesInProject(scope)) return false;
  const record = orElse(() => JSON.parse(fs.readFileSync(recordOf(scope), "utf8")) as Partial<TrustRecord> | null);
  return record?.schemaVersion === 1 && record.project === scope.root && record.files?.[file] === digestOf(values);
}

/** Replaces what was trusted in the project before. */
export function grantTrust(files: Readonly<Record<string, Values>>, scope: TrustScope): void {
  if (isTrustOff(scope.env)) {
    throw new DbgError("trust_off", "DBG_NO_TRUST is set, so no project's file can be trusted.", {
      hint: "Unset it, or give the settings as flags or variables.",
    });
  }
  const file = recordOf(scope);
  const unusable = (why: string, cause?: unknown): DbgError =>
    new DbgError("trust_unusable", `Cannot keep trust in ${path.dirname(file)}: ${why}.`, {
      hint: "Set XDG_DATA_HOME to a folder outside the project that you can write to.",
      cause,
    });
  if (liesInProject(scope)) throw unusable("it is inside the project, where a clone could bring its own");
  const digests = Object.entries(files).map(([name, values]) => [name, digestOf(values)] as const);
  const record: TrustRecord = { schemaVersion: 1, project: scope.root, files: Object.fromEntries(digests) };
  try {
    writeWhole(file, `${JSON.stringify(record, null, 2)}\n`);
  } catch (cause) {
    throw unusable((cause as Error).message, cause);
  }
}

export function revokeTrust(scope: TrustScope): void {
  fs.rmSync(recordOf(scope), { force: true });
}

/** Where one path holds many people's code in turn, as on a CI runner, no record speaks for the files. */
export const isTrustOff = (env: Env): boolean => !/^(|0|false|no|off)$/i.test(env.DBG_NO_TRUST ?? "");

function recordOf({ root, env }: TrustScope): string {
  // A relative path would start in the project.
  const absolute = (folder: string | undefined): string | undefined =>
    folder !== undefined && path.isAbsolute(folder) ? folder : undefined;
  const data = absolute(env.XDG_DATA_HOME) ?? path.resolve(absolute(env.HOME) ?? os.homedir(), ".local/share");
  return path.join(data, "dbg/trust", `${hash("sha256", root)}.json`);
}

/** Any folder on the way may be a link, into the project or out of it. */
function liesInProject(scope: TrustScope): boolean {
  for (let file = recordOf(scope); file !== path.dirname(file); file = path.dirname(file))
    if (isWithin(scope.root, realPath(file))) return true;
  return false;
}

/** The order of the keys is no part of it. */
function digestOf(values: Values): string {
  const keys = Object.keys(values).sort();
  return hash("sha256", JSON.stringify(keys.map((key) => [key, values[key]])));
}
