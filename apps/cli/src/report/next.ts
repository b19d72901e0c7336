import path from "node:path";
import type { Proposal } from "@dbg/proposal";
import type { Context } from "../commands/command.js";
import { shellLine } from "../terminal/shell.js";
import { dbgLine, type Block, type View } from "./view.js";

/** A command to type, after its purpose. It is never wrapped or cut, so that it can be copied. */
export function step(purpose: string, command: string, view: View): string {
  return `${purpose} ${view.paint.bold(command)}`;
}

export function proposalsLine(view: View, verb: string, id: string, ...flags: string[]): string {
  return dbgLine(view, "proposals", verb, id, ...flags);
}

/** How to add the test that dbg wrote, which accepting the patch does not do. */
export function testStep({ id, test, remedy }: Proposal, { project, view }: Context): Block {
  if (!test?.patch) return [];
  const isInRoot = view.directory === undefined && path.resolve(project.root, project.cwd) === project.root;
  const apply = shellLine(["git", ...(isInRoot ? [] : ["-C", project.root]), "apply"]);
  const purpose = remedy ? "The test is no part of the patch. To add it:" : "To add the test:";
  return [step(purpose, `${proposalsLine(view, "show", id, "--test")} | ${apply}`, view)];
}
