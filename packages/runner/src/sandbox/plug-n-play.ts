import fs from "node:fs";
import path from "node:path";
import { isWithin } from "../files.js";
import type { Shim } from "./entries.js";

const MAP = /^\.pnp\.(c?js|data\.json)$/;
const LOCATION = /(?<="packageLocation": ?")[^"]+/g;
/** A package with peers: its folder, how many levels to go up from the one that holds that, and the rest. */
const VIRTUAL = /^(.*?)\/(__virtual__\/[^/]+)\/(\d+)\/(.*)$/;

/**
 * Plans the map of a Yarn Plug'n'Play install, or null for any other file. It names each package by a relative path,
 * so those outside the project, as in Yarn's global cache, need another from each copy.
 */
export function planPackageMap(file: string, root: string): Shim | null {
  if (!MAP.test(path.basename(file))) return null;
  const home = path.dirname(file);
  const moved = (location: string, folder: string): string => {
    const [, base = ".", name, depth = "0", rest = location] = VIRTUAL.exec(location) ?? [];
    const target = path.resolve(home, base, "../".repeat(Number(depth)), rest);
    if (isWithin(root, target)) return location;
    const way = `${path.relative(path.resolve(folder, base), target)}/`;
    const down = way.replace(/^(\.\.\/)+/, "");
    return name ? `${base}/${name}/${(way.length - down.length) / 3}/${down}` : way;
  };
  const adapt = (text: string, folder: string): string => text.replace(LOCATION, (location) => moved(location, folder));
  return { kind: "shim", text: fs.readFileSync(file, "utf8"), adapt };
}
