import { dbgLine, type View } from "./view.js";

/** A command to type, after its purpose. It is never wrapped or cut, so that it can be copied. */
export function step(purpose: string, command: string, view: View): string {
  return `${purpose} ${view.paint.bold(command)}`;
}

export function proposalsLine(view: View, verb: string, id: string, ...flags: string[]): string {
  return dbgLine(view, "proposals", verb, id, ...flags);
}
