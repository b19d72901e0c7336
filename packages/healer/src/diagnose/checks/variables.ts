import { parseEnv } from "node:util";
import { readText, type Site } from "../../site.js";
import { fail, listed, ok, type Check } from "../check.js";

const EXAMPLES = [".env.example", ".env.sample", ".env.template"];
const SETTINGS = [".env", ".env.local"];

function variablesIn(site: Site, names: readonly string[]): Record<string, string | undefined> {
  const entries = names.flatMap((name) => {
    // Node's parser takes a line with no `=` for the start of the next name.
    const text = (readText(site.find(name)) ?? "").replace(/^[ \t]+/gm, "");
    const nameIn = (key: string): string => key.replace(/^([^]*\n)?(export\s+)?/, "").trim();
    return Object.entries(parseEnv(text)).map(([key, value]) => [nameIn(key), value] as const);
  });
  return Object.fromEntries(entries.filter(([name]) => /^[A-Za-z_]\w*$/.test(name)));
}

/** What the project's programs would see. An empty variable counts as not set. */
export const settingsOf = (site: Site): Record<string, string | undefined> =>
  Object.fromEntries(
    [...Object.entries(variablesIn(site, SETTINGS)), ...Object.entries(site.env)].filter(([, value]) => value),
  );

export const examplesOf = (site: Site): Record<string, string | undefined> => variablesIn(site, EXAMPLES);

/** Names only: neither a result nor its command holds a value. */
export const variables: Check = (site) => {
  const names = Object.keys(examplesOf(site));
  const settings = settingsOf(site);
  if (names.length === 0) return [];
  const source = EXAMPLES.find((name) => site.find(name));
  const unset = names.filter((name) => !Object.hasOwn(settings, name));
  if (unset.length === 0) return [ok(`All ${names.length} of ${source} are set.`)];
  const command = `export ${unset.map((name) => `${name}=...`).join(" ")}`;
  return [fail(`In ${source}, and set neither in the environment nor in .env: ${listed(unset)}.`, command)];
};
