import path from "node:path";
import picomatch from "picomatch";
import { parse as parseYaml } from "yaml";
import { readFile } from "./files.js";
import { orElse } from "./or-else.js";
import { parseJson, plainText } from "./text.js";

/** Whether `root` declares a workspace, in the manner of pnpm, npm or yarn, that lists the folder `member`. */
export function isWorkspaceMember(root: string, member: string): boolean {
  if (member.split("/").includes("node_modules")) return false;
  const patterns = declaredPatterns(root);
  const matches = (pattern: string): boolean => {
    const glob = pattern.replace(/^!?(\.\/)?|\/+$/g, "");
    return glob !== "" && picomatch.isMatch(member, glob);
  };
  const excludes = (pattern: string): boolean => pattern.startsWith("!");
  return patterns.some((pattern) => !excludes(pattern) && matches(pattern)) && !patterns.filter(excludes).some(matches);
}

/** A missing or broken manifest above the project declares no workspace. */
function declaredPatterns(root: string): string[] {
  const yaml = plainText(readFile(path.join(root, "pnpm-workspace.yaml")));
  const pnpm = orElse(
    () => parseYaml(yaml, { schema: "failsafe", logLevel: "error" }) as { packages?: unknown } | null,
  );
  const workspaces = parseJson<{ workspaces?: { packages?: unknown } }>(
    readFile(path.join(root, "package.json")),
  )?.workspaces;
  const lists = [pnpm?.packages, workspaces, workspaces?.packages].filter((list) => Array.isArray(list));
  return lists.find((list) => list.length > 0)?.filter((pattern) => typeof pattern === "string") ?? [];
}
