import path from "node:path";
import { parseEnv } from "node:util";
import { secretsInText, secretValues } from "@dbg/core";
import { namesIn, readFile } from "./files.js";
import { plainText } from "./text.js";

const ENV_FILE = /^\.env(\..+)?$|\.env$/;
const SETTINGS_FILE = /\.(jsonc?|ya?ml|toml|ini|cfg|conf|config|properties|tfvars)$|^\.(npmrc|pypirc|envrc)$/;
/** `.env.example` and its kin hold placeholders, and a lock file only names packages. */
const NO_SECRETS = /[.-](example|sample|template|lock)(\.|$)/;
const SETTINGS_FOLDERS = [".", "config", "conf", "settings", "secrets", ".secrets", "instance"];
/** A folder may be full of data in the same formats. */
const MOST = { files: 64, bytes: 64 * 1024 };

/** The secrets that a command could have read: from its environment, and from the files of settings in some folders. */
export function secretsIn(
  folders: readonly string[],
  env: Readonly<Record<string, string | undefined>> = process.env,
): string[] {
  const places = new Set(folders.flatMap((folder) => SETTINGS_FOLDERS.map((name) => path.join(folder, name))));
  return [...new Set([...secretValues({ ...env }), ...[...places].flatMap(secretsInFolder)])];
}

function secretsInFolder(folder: string): string[] {
  const names = namesIn(folder).filter((name) => !NO_SECRETS.test(name));
  const textOf = (name: string, mostBytes?: number): string => plainText(readFile(path.join(folder, name), mostBytes));
  const variables = names.filter((name) => ENV_FILE.test(name));
  const settings = names.filter((name) => SETTINGS_FILE.test(name)).slice(0, MOST.files);
  return [
    ...variables.flatMap((name) => secretValues({ ...parseEnv(textOf(name).trimStart()) })),
    ...settings.flatMap((name) => secretsInText(textOf(name, MOST.bytes))),
  ];
}

const SECRET_FILES = [
  /(^|\/)(\.env[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(rsa|dsa|ecdsa|ed25519))$/i,
  /\.(pem|key|p12|pfx|jks|keystore|tfvars)$/i,
  /(^|[/._-])(secrets?|credentials?|passwords)(\.\w+)*$/i,
  /(^|\/)\.?(secrets|ssh|aws|gnupg)\//i,
];

/** A file of secrets that is no code. No commit of dbg's holds one, and an untracked one is no part of a change. */
export const isSecretData = (file: string): boolean =>
  isSecretFile(file) && !/\.([cm]?[jt]sx?|py|go|rs|java|kt|rb)$/.test(file);

/** Whether a file's name says that it is there to hold secrets. */
export const isSecretFile = (file: string): boolean => SECRET_FILES.some((pattern) => pattern.test(file));
