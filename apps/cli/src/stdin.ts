/** Of longer input only the end is kept, where a log says what failed. */
const MAX_BYTES = 4 * 1024 * 1024;

export async function readStdin(): Promise<string> {
  // Waiting on a terminal would look like a hang.
  if (process.stdin.isTTY) return "";
  const chunks: Buffer[] = [];
  let dropped = 0;
  let size = 0;
  let start = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (start.length < 2) start = Buffer.concat([start, chunk.subarray(0, 2)]);
    chunks.push(chunk);
    size += chunk.length;
    while (chunks.length > 1 && size - dropped > MAX_BYTES) dropped += chunks.shift()?.length ?? 0;
  }
  const { streamDecoder } = await import("@dbg/runner");
  // An odd cut would split every character of UTF-16.
  return streamDecoder(start).decode(Buffer.concat(chunks).subarray(dropped % 2), { stream: true });
}
