import path from "node:path/posix";
import { parseJson, type Snapshot } from "@dbg/runner";
import { only } from "../audit/tokens.js";

/** JSON as tools read it, with comments and trailing commas. Empty if it is broken. */
export function parseSettings(text: string): Record<string, unknown> {
  return {
    ...parseJson<object>(
      only("code", text, ".json")
        .replace(/,(?=\s*[}\]])/g, "")
        .trimStart(),
    ),
  };
}

/** The project's package.json files. `name` is empty where one has none. */
export function manifestsIn(snapshot: Snapshot): { folder: string; name: string; fields: Record<string, unknown> }[] {
  return snapshot.files
    .filter((file) => path.basename(file) === "package.json")
    .map((file) => {
      const fields = { ...parseJson<Record<string, unknown>>(snapshot.read(file)) };
      return { folder: path.dirname(file), name: typeof fields.name === "string" ? fields.name : "", fields };
    });
}

export const splitWords = (line: string): string[] => line.split(/[\s"';&|]+/).filter(Boolean);

/** A command's words with those of the package scripts that it runs, and of what `expand` gives for any of them. */
export function withScripts(
  command: readonly string[],
  manifest: Record<string, unknown>,
  expand = (_word: string): string => "",
): Set<string> {
  const scripts = new Map<string, unknown>(Object.entries({ ...(manifest.scripts as object) }));
  const words = new Set(command);
  // A set visits what is added while it is walked, so scripts that call scripts are followed.
  for (const word of words) {
    const script = ["pre", "", "post"].map((prefix) => scripts.get(prefix + word)).join(" ");
    for (const inner of splitWords(`${script} ${expand(word)}`)) words.add(inner);
  }
  return words;
}
