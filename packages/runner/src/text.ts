import { isUtf8 } from "node:buffer";

/** `latin1` stands for any single-byte encoding: it maps every byte to a character and back. */
export type TextEncoding = "utf8" | "utf16le" | "utf16be" | "latin1";

/** A file's text. A byte-order mark stays in it, as U+FEFF, and line endings stay as they are. */
export interface DecodedText {
  text: string;
  encoding: TextEncoding;
}

/** Decodes so that `encodeText` gives the same bytes back. */
export function decodeText(bytes: Buffer): DecodedText {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    const mark = bytes.readUInt16BE(0);
    if (mark === 0xfffe) return { text: bytes.toString("utf16le"), encoding: "utf16le" };
    if (mark === 0xfeff) return { text: Buffer.from(bytes).swap16().toString("utf16le"), encoding: "utf16be" };
  }
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  return { text: bytes.toString(encoding), encoding };
}

export function encodeText({ text, encoding }: DecodedText): Buffer {
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}
