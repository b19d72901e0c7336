export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const timeText = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)}ms` : `${Number((ms / 1000).toFixed(ms < 10_000 ? 2 : 0))}s`;

/** The last whole lines that fit, so that no secret is cut in two and missed by the redaction. */
export const tailOf = (text: string, most: number): string =>
  text.length > most ? text.slice(-most).replace(/^.*\n?/, "") : text;

/** Only for text that has been redacted. */
export const truncated = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** The first few names, in quotes. */
export function quotedNames(tests: readonly { name: string }[], most: number): string {
  const names = tests.slice(0, most).map(({ name }) => `"${name}"`);
  return names.join(", ");
}
