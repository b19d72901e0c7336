/** A file's new text, and why a part of it that differs from what dbg would write was left. */
export interface Merged {
  text: string;
  kept?: string;
}

/** Takes a file's text, without a byte order mark and empty if there is no file. Throws if it cannot read the text. */
export type Merge = (text: string) => Merged;

export const lineEndOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

export const OTHER_SERVER = "it has another server named dbg; --force points that at this dbg";

/** For a file that is all dbg's. One that differs may have been edited. */
export function wholeFile(content: string, force: boolean): Merge {
  return (text) => {
    if (text.replaceAll("\r\n", "\n") === content) return { text };
    if (text === "" || force) return { text: content };
    return { text, kept: "it was edited, or is from another version; --force replaces it" };
  };
}
