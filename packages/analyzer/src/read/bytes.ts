import fs from "node:fs";
import { finished } from "node:stream/promises";
import zlib from "node:zlib";
import { streamDecoder } from "@dbg/runner";

/** Small enough that its text is young garbage, and not a large object. */
const CHUNK_BYTES = 96 * 1024;

/** So much is unpacked at a time, which can be a thousand times as much text. */
const PACKED_BYTES = 16 * 1024;

/** How a file that starts with these bytes is stored. */
export function storageOf(head: Buffer): "utf8" | "utf16" | "gzip" {
  if (head[0] === 0x1f && head[1] === 0x8b) return "gzip";
  return streamDecoder(head).encoding === "utf-8" ? "utf8" : "utf16";
}

/** Each chunk is valid only until the next is asked for. */
export function* chunksOf(file: string, start = 0, end = Infinity): Generator<Buffer> {
  const descriptor = fs.openSync(file, "r");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let at = start, length = 1; at < end && length > 0; at += length) {
      // From the start, no position is given, since a pipe has none.
      length = fs.readSync(descriptor, chunk, 0, Math.min(CHUNK_BYTES, end - at), start === 0 ? null : at);
      if (length > 0) yield chunk.subarray(0, length);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The same bytes as UTF-8, however they were packed or encoded. */
export async function* asUtf8(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Buffer> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let head = Buffer.alloc(0);
  for (let next = await rest.next(); !next.done; next = await rest.next())
    if ((head = Buffer.concat([head, next.value])).length >= 2) break;
  const storage = storageOf(head);
  const all = async function* (): AsyncGenerator<Buffer> {
    yield head;
    for await (const chunk of rest) yield storage === "utf8" ? chunk : Buffer.from(chunk);
  };
  try {
    if (storage === "utf8") yield* all();
    else if (storage === "gzip") yield* asUtf8(unpacked(all()));
    else {
      const decoder = streamDecoder(head);
      for await (const chunk of all()) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    }
  } finally {
    await rest.return();
  }
}

/** A stream that fails drops what it holds. This gives all that came before the damage, and only then throws. */
async function* unpacked(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const gunzip = zlib.createGunzip({ chunkSize: CHUNK_BYTES });
  const ready: Buffer[] = [];
  const ending = finished(gunzip.on("data", (chunk: Buffer) => ready.push(chunk))).catch((error: Error) => error);
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length && !gunzip.destroyed; at += PACKED_BYTES) {
        await new Promise<void>((resolve) => {
          const done = (): void => {
            gunzip.off("close", done);
            resolve();
          };
          gunzip.on("close", done).write(chunk.subarray(at, at + PACKED_BYTES), done);
        });
        yield* ready.splice(0);
      }
    }
    gunzip.end();
    const error = await ending;
    yield* ready;
    if (error) throw error;
  } finally {
    gunzip.destroy();
  }
}

/** Empty for a file that cannot be read, which its task will then report. */
export function peek(file: string, start: number): Buffer {
  try {
    for (const chunk of chunksOf(file, start)) return chunk;
  } catch {
    // As if it were empty.
  }
  return Buffer.alloc(0);
}

export const firstLineOf = (file: string): string => peek(file, 0).toString("utf8", 0, 4000).split(/\r?\n/, 1).join();
