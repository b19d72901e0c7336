import fs from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import { secretsInText, secretValues } from "@dbg/core";
import { decodeText } from "./text.js";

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
  const names = unlessUnreadable(() => fs.readdirSync(folder)).filter((name) => !NO_SECRETS.test(name));
  const textsOf = (chosen: string[], mostBytes: number): string[] =>
    chosen.flatMap((name) =>
      unlessUnreadable(() => {
        const file = path.join(folder, name);
        const stats = fs.statSync(file);
        return stats.isFile() && stats.size <= mostBytes ? [decodeText(fs.readFileSync(file)).text] : [];
      }),
    );
  const variables = names.filter((name) => ENV_FILE.test(name));
  const settings = names.filter((name) => SETTINGS_FILE.test(name)).slice(0, MOST.files);
  return [
    ...textsOf(variables, Infinity).flatMap((text) => secretValues({ ...parseEnv(text.trimStart()) })),
    ...textsOf(settings, MOST.bytes).flatMap((text) => secretsInText(text)),
  ];
}

/** What dbg cannot read, the command cannot either. */
function unlessUnreadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
