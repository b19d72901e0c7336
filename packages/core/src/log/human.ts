import { callersName, OWN_KEYS } from "./own-keys.js";
import type { Fields } from "./plain-form.js";

const LEVELS: Record<number, [label: string, colour: number]> = {
  10: ["TRACE", 90],
  20: ["DEBUG", 36],
  30: ["INFO", 32],
  40: ["WARN", 33],
  50: ["ERROR", 31],
  60: ["FATAL", 35],
};
const DIM = 2;
const INDENT = "    ";
const ERROR_PARTS = ["type", "name", "message", "stack", "cause", "errors", "classification"];

/** Rewrites a JSON line for a reader. Starting from that line, it cannot show anything that was redacted there. */
export function humanLine(line: string, isColoured: boolean, isNamed: boolean): string {
  const paint = (colour: number, text: string): string => (isColoured ? `\x1b[${colour}m${text}\x1b[0m` : text);
  const fields = JSON.parse(line) as Fields;
  const { level, time, name, msg } = fields;
  const [label, colour] = LEVELS[Number(level)] ?? [textOf(level ?? "LOG").toUpperCase(), DIM];

  const head = [paint(DIM, clock(time ? new Date(Number(time)) : new Date())), paint(colour, safe(label).padEnd(5))];
  if (isNamed) head.push(`${safe(textOf(name))}:`);
  if (msg !== undefined) head.push(textOf(msg).split(/\r?\n/).map(safe).join(`\n${INDENT}`));
  const below: string[] = [];
  for (const [written, value] of Object.entries(fields)) {
    if (OWN_KEYS.includes(written) || (isNamed && written === "name")) continue;
    const key = callersName(written, isNamed);
    if (isErrorFields(value)) below.push(...errorLines(key, value));
    else head.push(paint(DIM, `${safe(key)}=`) + safe(inline(value)));
  }
  return `${[head.join(" "), ...below.map((text) => INDENT + safe(text))].join("\n")}\n`;
}

function errorLines(label: string, error: unknown): string[] {
  if (!isErrorFields(error)) return [`${label}: ${inline(error)}`];
  const { type, message, stack, cause, errors, classification } = error;
  const classified = classification as { type: string; retryable: boolean } | undefined;
  const title = [
    `${label}: ${textOf(type)}: ${textOf(message)}`,
    ...(classified ? [`(${classified.type}, ${classified.retryable ? "" : "not "}retryable)`] : []),
    ...Object.entries(error).flatMap(([key, value]) => (ERROR_PARTS.includes(key) ? [] : `${key}=${inline(value)}`)),
  ];
  const frames = textOf(stack ?? "").match(/(?<=^ +)at .*/gm) ?? [];
  const members = errors === undefined ? [] : [errors].flat();
  const details = [...frames, ...members.flatMap((member, index) => errorLines(`error ${index + 1}`, member))];
  return [
    ...title.join(" ").split(/\r?\n/),
    ...details.map((text) => INDENT + text),
    ...(cause === undefined ? [] : errorLines("caused by", cause)),
  ];
}

function isErrorFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && "type" in value && "message" in value && "stack" in value;
}

function clock(time: Date): string {
  return `${time.toTimeString().slice(0, 8)}.${String(time.getMilliseconds()).padStart(3, "0")}`;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function inline(value: unknown): string {
  return typeof value === "string" && /^[^\s"=]+$/.test(value) ? value : JSON.stringify(value);
}

/** Logged text is often a stranger's, and must not move the cursor or pass for a record of its own. */
function safe(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\u2028\u2029]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
