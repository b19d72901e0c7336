import * as vscode from "vscode";
import { callDbg, type CallOptions } from "../cli/call.js";
import { findDbg } from "../cli/find.js";
import { Problem } from "../problem.js";
import type { Previews } from "./previews.js";
import type { Suspects } from "./suspects.js";

/** A proposal's patch, or one of its alternatives, and the workspace folder to run dbg in. */
export interface Target {
  folder: string;
  id: string;
  alternative?: number;
}

/** What the commands share. */
export interface Session {
  memory: vscode.Memento;
  output: vscode.OutputChannel;
  suspects: Suspects;
  previews: Previews;
  /** The run under way in each folder. */
  runs: Map<string, AbortController>;
}

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new Problem("untrusted", "dbg runs this project's code, so it does nothing in Restricted Mode.");
}

export function setting(name: "path" | "command", folder: string): string {
  const value = vscode.workspace.getConfiguration("dbg", vscode.Uri.file(folder)).get(name);
  return typeof value === "string" ? value.trim() : "";
}

/** The only place that starts a process. */
export function dbg<T>(session: Session, folder: string, args: string[], options?: Partial<CallOptions>): Promise<T> {
  requireTrust();
  const launcher = findDbg(folder, setting("path", folder));
  return callDbg<T>(launcher, args, { cwd: folder, onOutput: (line) => session.output.appendLine(line), ...options });
}
