import type { Fields } from "./plain-form.js";

/** The keys that the logger writes itself. `name` is one of them only if the program was given a name. */
export const OWN_KEYS = ["level", "time", "pid", "hostname", "msg"];

/** Where a caller's field goes when the logger has its name: `level` becomes `_level`. */
export function movedAside(name: string, fields: Fields): string {
  let moved = `_${name}`;
  while (Object.hasOwn(fields, moved)) moved = `_${moved}`;
  return moved;
}

/** Undoes `movedAside`, for a format in which the logger's own keys have no names. */
export function callersName(key: string, isNamed: boolean): string {
  const name = key.slice(1);
  return key.startsWith("_") && (OWN_KEYS.includes(name) || (isNamed && name === "name")) ? name : key;
}
