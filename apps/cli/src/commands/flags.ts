import path from "node:path";
import { UsageError } from "../parse.js";
import type { ValueType } from "../settings/values.js";
import type { Context } from "./command.js";

/** The value of a flag that is no setting, by its name in camel case. */
export function flagOf<T>({ flags }: Context, name: string, type: ValueType<T>): T | undefined {
  const typed = flags[name];
  return typeof typed === "string" ? read(typed, name, type) : undefined;
}

/** The values of a repeatable flag. */
export function flagsOf<T>({ flags }: Context, name: string, type: ValueType<T>): T[] {
  return ((flags[name] ?? []) as string[]).map((typed) => read(typed, name, type));
}

/** Where the user's command was typed. */
export const cwdOf = ({ project }: Context): string => path.resolve(project.root, project.cwd);

function read<T>(typed: string, name: string, type: ValueType<T>): T {
  const value = type.fromText(typed);
  if (value !== undefined) return value;
  throw new UsageError(
    `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} cannot be \`${typed}\`.`,
    `Expected ${type.expected}.`,
  );
}
