import fs from "node:fs";
import path from "node:path";
import picomatch from "picomatch";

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

function declaredPatterns(root: string): string[] {
  try {
    const pnpmFile = path.join(root, "pnpm-workspace.yaml");
    const listed = fs.existsSync(pnpmFile) ? parsePnpmPackages(fs.readFileSync(pnpmFile, "utf8")) : [];
    if (listed.length > 0) return listed;
    const manifest = fs.readFileSync(path.join(root, "package.json"), "utf8").replace(/^\uFEFF/, "");
    const { workspaces } = JSON.parse(manifest) as { workspaces?: unknown[] | { packages?: unknown[] } };
    const patterns = Array.isArray(workspaces) ? workspaces : (workspaces?.packages ?? []);
    return patterns.filter((pattern) => typeof pattern === "string");
  } catch {
    // A missing or broken manifest above the project declares no workspace.
    return [];
  }
}

const QUOTED = String.raw`"([^"]*)"|'([^']*)'`;

/** The `packages` list of a pnpm-workspace.yaml, in block or flow style. One key does not warrant a YAML parser. */
export function parsePnpmPackages(yaml: string): string[] {
  const text = yaml.replace(/^\uFEFF|\r/g, "").replace(/(^|[ \t])#.*$/gm, "");
  const value = /^["']?packages["']?[ \t]*:(.*(?:\n(?:[ \t\]-].*)?(?=\n|$))*)/m.exec(text)?.[1] ?? "";
  const item = value.trimStart().startsWith("[")
    ? new RegExp(String.raw`${QUOTED}|([^\s,[\]][^\n,[\]]*)`, "g")
    : new RegExp(String.raw`^[ \t]*-[ \t]+(?:${QUOTED}|(.+))`, "gm");
  return [...value.matchAll(item)].map((match) => match[1] ?? match[2] ?? (match[3] ?? "").trim());
}
