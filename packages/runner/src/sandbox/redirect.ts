import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { foldersUp, isWithin, realPath } from "../files.js";
import type { Plan } from "./plan-entry.js";

/** Returns a function that turns the paths of the original, wherever they stand in a text, into those of a copy. */
export function redirector(plan: Plan, copy: string): (text: string) => string {
  const twins = new Map<string, string>();
  for (const folder of plan.copied) {
    const twin = path.join(copy, path.relative(plan.anchor, folder));
    for (const spelling of [folder, ...shellSpelling(folder)]) twins.set(spelling, twin);
    twins.set(pathToFileURL(folder).href, pathToFileURL(twin).href);
  }
  const folders = [...twins.keys()].map((folder) => folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const pattern = new RegExp(String.raw`(?<=^|[\s=:,"'(<>])(${folders})(/[^\s:,"';)]*|(?=$|[\s:,"';)]))`, "g");
  const isLeftOut = (folder: string, rest: string): boolean =>
    plan.leftOut.some((name) => isWithin(`/${name}`, rest)) && !fs.existsSync(`${twins.get(folder)}${rest}`);

  // What was too large to copy, such as a toolchain on PATH, is better used in place than missed.
  return (text) =>
    text.replace(pattern, (whole, folder: string, rest: string) =>
      isLeftOut(folder, rest) ? whole : `${twins.get(folder)}${rest}`,
    );
}

/** The folder as the user's shell spells it, when they came to it through a link. */
function shellSpelling(folder: string): string[] {
  const typed = foldersUp(process.env.PWD ?? "/").slice(0, -1);
  return typed.filter((one) => path.isAbsolute(one) && realPath(one) === folder).slice(0, 1);
}
