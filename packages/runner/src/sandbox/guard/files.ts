/** Notes writes outside the sandbox. In a confined run, they go to a private copy or are refused. */
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { orElse } from "../../or-else.js";
import { refusal } from "./caller.js";
import { intercept } from "./intercept.js";
import { isConfined, log, rule, rules } from "./policy.js";

/** What a function does to each of its paths. An `entry` is changed in its folder, so a link there is not followed. */
type Use = "read" | "content" | "entry" | "open" | null;

const USES: readonly (readonly [names: string, ...uses: Use[]])[] = [
  ["writeFile appendFile truncate chmod chown utimes", "content"],
  ["rm rmdir unlink mkdir mkdtemp lchmod lchown lutimes", "entry"],
  ["rename link", "entry", "entry"],
  ["copyFile cp", "read", "content"],
  ["symlink", null, "entry"],
  ["open", "open"],
  ["access exists stat lstat readFile readdir opendir readlink realpath", "read"],
];

const { existsSync, readlinkSync } = fs;
const realpath = fs.realpathSync.native;
const later = process.nextTick.bind(process);
const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants;
const hasCopies = rules("copied").length + rules("shared").length > 0;

export function guardFiles(): void {
  for (const [names, ...uses] of USES) {
    if (!hasCopies && uses.every((use) => use === "read")) continue;
    for (const name of names.split(" ")) {
      const guarded = (args: unknown[]): unknown[] | Error => withPaths(name, uses, args);
      intercept(fs, `${name}Sync`, (args, call) => {
        const allowed = guarded(args);
        if (allowed instanceof Error) throw allowed;
        return call(allowed);
      });
      intercept(fs, name, (args, call) => {
        const allowed = guarded(args);
        return allowed instanceof Error ? later(args.at(-1) as () => void, allowed) : call(allowed);
      });
      intercept(fs.promises, name, (args, call) => {
        const allowed = guarded(args);
        return allowed instanceof Error ? Promise.reject(allowed) : call(allowed);
      });
    }
  }
}

export const isOwnPath = (file: string): boolean => rules("writable").some((start) => `${file}/`.startsWith(start));

/** Resolves links as far as the path exists, and also one that leads nowhere yet. */
export function resolved(file: string, hops = 0): string {
  try {
    return realpath(file);
  } catch {
    const parent = path.dirname(file);
    if (parent === file) return file;
    const entry = path.join(resolved(parent), path.basename(file));
    const target = hops < 40 && orElse(() => readlinkSync(entry));
    return target ? resolved(path.resolve(path.dirname(entry), target), hops + 1) : entry;
  }
}

function withPaths(name: string, uses: readonly Use[], args: unknown[]): unknown[] | Error {
  const allowed = [...args];
  for (const [index, listed] of uses.entries()) {
    const use = listed === "open" ? (opensToWrite(args[1]) ? "content" : "read") : listed;
    const given = use === null || (use === "read" && !hasCopies) ? null : pathOf(args[index]);
    if (given === null || (given.startsWith("/dev/") && isOwnPath(path.resolve(given)))) continue;
    const absolute = path.resolve(name === "mkdtemp" ? `${given}XXXXXX` : given);
    const isEntry = use === "entry" && !given.endsWith("/");
    const file = isEntry ? path.join(resolved(path.dirname(absolute)), path.basename(absolute)) : resolved(absolute);
    if (isOwnPath(file)) continue;

    const copy = privateCopyOf(file);
    if (copy) allowed[index] = name === "mkdtemp" ? copy.slice(0, -"XXXXXX".length) : copy;
    else if (use === "read" || (name === "mkdir" && existsSync(file))) continue;
    else if (isConfined) return refusal("write", firstNew(file), "EACCES");
    else log("write", firstNew(file));
  }
  return allowed;
}

function privateCopyOf(file: string): string | null {
  if (!hasCopies) return null;
  const root = rule("confined") ?? "";
  if (rules("copied").some((copied) => `${file}/`.startsWith(`${copied}/`))) return root + file;
  const made = firstNew(file);
  return !existsSync(made) && rules("shared").includes(path.dirname(made)) ? root + file : null;
}

/** The outermost folder of a path that does not exist yet, or else the path. */
function firstNew(file: string): string {
  const parent = path.dirname(file);
  return existsSync(parent) ? file : firstNew(parent);
}

function opensToWrite(flags: unknown): boolean {
  if (typeof flags === "number") return (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) !== 0;
  return typeof flags === "string" && /[wa+]/.test(flags);
}

/** Null for a descriptor, and for what the function itself will refuse. */
function pathOf(value: unknown): string | null {
  if (typeof value === "string") return value;
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString();
  // A test's context may have a URL class of its own.
  const href: unknown = (value as { href?: unknown } | null | undefined)?.href;
  return typeof href === "string" && href.startsWith("file:///") ? fileURLToPath(href) : null;
}
