import type { Location } from "@dbg/proposal";
import { h, type ComponentChildren, type JSX } from "preact";

/**
 * Characters that show nothing, or that reorder their neighbours. Line ends and tabs are left alone, and so is a joiner
 * after a character outside ASCII, which emoji and several scripts need.
 */
const HIDDEN = /((?![\t\n]|\r\n|(?<=\P{ASCII})[\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])/u;

const nameOf = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;

/** For a title or an attribute, which can hold no markup. */
export const visible = (text: string): string =>
  text
    .split(HIDDEN)
    .map((part, index) => (index % 2 === 1 ? `<${nameOf(part)}>` : part))
    .join("");

interface Props {
  children: string;
  /** The element to put round it. With a `class`, a `span` by default. */
  as?: "span" | "p" | "li" | "strong" | "q" | "pre" | "code";
  class?: string;
}

const within = ({ as, class: name }: Props, content: ComponentChildren): JSX.Element =>
  as || name ? h(as ?? "span", { class: name }, content) : <>{content}</>;

/** Text from a log, a file or a user, exactly as it is, with hidden characters named. */
export function Text(props: Props): JSX.Element {
  const parts = props.children.split(HIDDEN);
  const content = parts.map((part, index) => (index % 2 === 1 ? <span class="control">{nameOf(part)}</span> : part));
  return within(props, content);
}

/** One of dbg's own sentences. Its `code spans` are code; nothing else in it is markup. */
export function Prose(props: Props): JSX.Element {
  const parts = props.children.split(/(?<!`)`([^`]+)`(?!`)/);
  const content = parts.map((part, index) => (index % 2 === 1 ? <Code>{part}</Code> : <Text>{part}</Text>));
  return within(props, content);
}

export const Code = (props: Props): JSX.Element => <Text as="code" {...props} />;

export const Block = (props: Props): JSX.Element => <Text as="pre" class="block" {...props} />;

/** An error's message, with each `<*>` shown as a part that varies. */
export function Template({ children }: { children: string }): JSX.Element {
  const parts = children.split(/(<\*>)/);
  return (
    <>
      {parts.map((part, index) => (index % 2 === 1 ? <var title="This part varies">{part}</var> : <Text>{part}</Text>))}
    </>
  );
}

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
