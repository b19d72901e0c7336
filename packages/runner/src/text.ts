import { isUtf8 } from "node:buffer";
import { orElse } from "./or-else.js";

/** `latin1` stands for any single-byte encoding: it maps every byte to a character and back. */
export type TextEncoding = "utf8" | "utf16le" | "utf16be" | "latin1";

/** A file's text. A byte-order mark stays in it, as U+FEFF, and line endings stay as they are. */
export interface DecodedText {
  text: string;
  encoding: TextEncoding;
}

/** Decodes so that `encodeText` gives the same bytes back. A guess from statistics, as chardet makes, would not. */
export function decodeText(bytes: Buffer): DecodedText {
  const mark = bytes.length % 2 === 0 ? bytes.toString("hex", 0, 2) : "";
  if (mark === "feff") return { text: Buffer.from(bytes).swap16().toString("utf16le"), encoding: "utf16be" };
  const encoding = mark === "fffe" ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  return { text: bytes.toString(encoding), encoding };
}

export function encodeText({ text, encoding }: DecodedText): Buffer {
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}

/** Text that is only read, and so needs no byte-order mark. Empty for a file that is not there. */
export const plainText = (bytes: Buffer | null): string => (bytes ? decodeText(bytes).text.replace(/^\uFEFF/, "") : "");

/** For a log or a pipe, by its first two bytes. Without a byte-order mark, the zero half of a letter shows UTF-16. */
export function streamDecoder([first, second]: Buffer): InstanceType<typeof TextDecoder> {
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  return new TextDecoder(isLittleEndian ? "utf-16le" : isBigEndian ? "utf-16be" : "utf-8", { ignoreBOM: true });
}

/** Undefined for what is missing or does not parse. The caller checks the shape. */
export const parseJson = <Value>(json: string | Buffer | null): Value | undefined =>
  orElse(() => JSON.parse(typeof json === "string" ? json : plainText(json)) as Value);
