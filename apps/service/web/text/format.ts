import type { Location } from "@dbg/proposal";

export const number = (value: number): string => value.toLocaleString("en");

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** Rounded down, so that it never claims more than there is. */
export const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}%`;

export const place = ({ file, line }: Location): string => `${file}:${line}`;

/** `rolled_back` as "Rolled back". */
export const label = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase().replaceAll("_", " ");

export const commandLine = (words: string[]): string =>
  words.map((word) => (words.length > 1 && /\s|^$/.test(word) ? JSON.stringify(word) : word)).join(" ");

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 60) return `${seconds.toFixed(1)}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${Math.floor(seconds % 60)}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

const DAY_AND_TIME = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;

/** In the reader's time zone. */
export const moment = (time: string | number, second?: "2-digit"): string =>
  new Date(time).toLocaleString("en", { ...DAY_AND_TIME, second });

export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  return `${count(Math.floor(minutes / (24 * 60)), "day")} ago`;
}
