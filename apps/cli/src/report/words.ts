import type { Location, Proposal } from "@dbg/proposal";
import { printable, shellLine } from "../terminal/controls.js";

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatDuration(ms: number): string {
  if (Math.round(ms) < 1000) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 2 ** 20) return bytes < 1024 ? `${bytes} B` : `${Math.round(bytes / 1024)} KB`;
  return bytes < 10 * 2 ** 20 ? `${(bytes / 2 ** 20).toFixed(1)} MB` : `${Math.round(bytes / 2 ** 20)} MB`;
}

/** Rounded down, so that a confidence under a threshold never reads as equal to it. */
export function formatConfidence(value: number): string {
  return (Math.floor(value * 100 + 1e-9) / 100).toFixed(2);
}

/** To the minute, in the reader's time zone. */
export function formatTime(iso: string): string {
  const time = new Date(iso);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export function placeOf({ file, line }: Location): string {
  return `${printable(file)}:${line}`;
}

/** The user's command in backticks. A single word is a line for the shell already. */
export function commandOf({ origin: { command } }: Proposal): string {
  return `\`${command.length === 1 ? command[0] : shellLine(command)}\``;
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export const leftOut = (file: string): string => `${file} is damaged or from a newer dbg, and is left out.`;
