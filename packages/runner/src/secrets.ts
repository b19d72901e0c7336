import fs from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import { secretValues } from "@dbg/core";
import { decodeText } from "./text.js";

/** Not `.env.example` and its kin, whose values are placeholders. */
const ENV_FILE = /^\.env(?!\.(example|sample|template)$)(\..+)?$/;

/** The secrets that a command could have read: from its environment, and from the `.env` files in some folders. */
export function secretsIn(
  folders: readonly string[],
  env: Readonly<Record<string, string | undefined>> = process.env,
): string[] {
  return [env, ...[...new Set(folders)].flatMap(settingsIn)].flatMap((variables) => secretValues({ ...variables }));
}

function settingsIn(folder: string): Record<string, string | undefined>[] {
  return fs
    .readdirSync(folder)
    .filter((name) => ENV_FILE.test(name))
    .flatMap((name) => {
      try {
        const file = path.join(folder, name);
        return fs.statSync(file).isFile() ? [{ ...parseEnv(decodeText(fs.readFileSync(file)).text.trimStart()) }] : [];
      } catch {
        // What dbg cannot read, the command cannot either.
        return [];
      }
    });
}
