import type { JSX } from "preact";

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

/** Text from a log, a file or a user, exactly as it is, with hidden characters named. */
export function Text({ children }: { children: string }): JSX.Element {
  const parts = children.split(HIDDEN);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <span class="control">{nameOf(part)}</span> : part))}</>;
}

export const Code = ({ children }: { children: string }): JSX.Element => (
  <code>
    <Text>{children}</Text>
  </code>
);

/** One of dbg's own sentences. Its `code spans` are code; nothing else in it is markup. */
export function Prose({ children }: { children: string }): JSX.Element {
  const parts = children.split(/(?<!`)`([^`]+)`(?!`)/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <Code>{part}</Code> : <Text>{part}</Text>))}</>;
}

export const Block = ({ children }: { children: string }): JSX.Element => (
  <pre class="block">
    <Text>{children}</Text>
  </pre>
);

/** An error's message, with each `<*>` shown as a part that varies. */
export function Template({ children }: { children: string }): JSX.Element {
  const parts = children.split(/(<\*>)/);
  return (
    <>
      {parts.map((part, index) => (index % 2 === 1 ? <var title="This part varies">{part}</var> : <Text>{part}</Text>))}
    </>
  );
}
