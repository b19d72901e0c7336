import type { Capture } from "./state-capture.js";

/** The capture as JSON of at most so many bytes. The state is cut first, and the error only if that is not enough. */
export function toBoundedJson(capture: Capture, maxBytes: number): string {
  let text = JSON.stringify(capture);
  for (let room = 4096; Buffer.byteLength(text) > maxBytes && room >= 0.5; room /= 2) {
    const { state, error, label, process } = capture;
    const rest = Math.min(maxBytes / 128, 64 * room);
    const argv = cut(process.argv, Math.min(rest, 16 * room));
    text = JSON.stringify({
      ...capture,
      label: cut(label, rest),
      error: cut(error, rest),
      state: cut(state, room),
      process: { ...process, argv },
      truncated: true,
    });
  }
  if (Buffer.byteLength(text) <= maxBytes) return text;
  return JSON.stringify({
    ...capture,
    label: cut(capture.label, 4),
    error: null,
    state: null,
    process: null,
    truncated: true,
  });
}

/** Keeps so many items of each list and object, half as many a level further down, and 16 characters for each. */
function cut(value: unknown, room: number): unknown {
  if (typeof value === "string") {
    const length = Math.max(32, Math.floor(16 * room));
    return value.length > length ? `${value.slice(0, length)}… [${value.length - length} more characters]` : value;
  }
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  const kept = entries
    .slice(0, Math.floor(room))
    .map(([key, item]) => [String(cut(key, 4)), cut(item, typeof item === "string" ? room : room / 2)] as const);
  const rest = entries.length > kept.length ? [["…", `[${entries.length - kept.length} more]`] as const] : [];
  return Array.isArray(value) ? [...kept, ...rest].map(([, item]) => item) : Object.fromEntries([...kept, ...rest]);
}
