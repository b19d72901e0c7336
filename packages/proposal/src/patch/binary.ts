import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import type { FileChange } from "./types.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE85 = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;

/** git's binary form: both blobs' full ids, the new bytes, and the old ones for `git apply --reverse`. */
export function formatBinary({ before, after }: FileChange): string {
  return `index ${blobId(before)}..${blobId(after)}\nGIT binary patch\n${literal(after)}${literal(before)}`;
}

function blobId(bytes: Buffer | null): string {
  return bytes ? createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") : "0".repeat(40);
}

function literal(bytes: Buffer | null): string {
  const packed = deflateSync(bytes ?? "");
  let text = `literal ${bytes?.length ?? 0}\n`;
  for (let start = 0; start < packed.length; start += LETTERS.length) {
    // A line's first letter says how many bytes it holds.
    const line = packed.subarray(start, start + LETTERS.length);
    text += `${LETTERS.charAt(line.length - 1)}${base85(line)}\n`;
  }
  return `${text}\n`;
}

function base85(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let text = "";
  for (let start = 0; start < padded.length; start += 4) {
    const word = padded.readUInt32BE(start);
    for (let power = 4; power >= 0; power--) text += BASE85.charAt(Math.floor(word / 85 ** power) % 85);
  }
  return text;
}
