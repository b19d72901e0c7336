import { isAbsolute, sep } from "node:path";
import { DbgError } from "@dbg/core";

/** Refuses a path that, as written, leaves the project or enters git's own folder. */
export function requireProjectPath(file: string): void {
  if (!isProjectPath(file)) throw unsafePath(file, "it is not a plain path inside the project, outside .git");
}

export function isProjectPath(file: string): boolean {
  const parts = file.replaceAll(sep, "/").split("/");
  return !isAbsolute(file) && !file.includes("\0") && !parts.some((part) => /^(?:\.{0,2}|\.git)$/i.test(part));
}

export function unsafePath(file: string, why: string): DbgError {
  return new DbgError("unsafe_path", `A patch may not change ${file}: ${why}.`, {
    hint: "Nothing was changed. If you want this change, make it by hand.",
  });
}
