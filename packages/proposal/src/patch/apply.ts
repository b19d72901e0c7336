import { decodeText, encodeText } from "@dbg/runner";
import { placesOf, sideOf, splitLines } from "./lines.js";
import type { FilePatch, Hunk } from "./types.js";

/** The file's new bytes, null once deleted; or why the patch does not fit, as a phrase. */
type Patched = { after: Buffer | null } | { conflict: string };

/** Applies one file's hunks to its present bytes. Hunks may have moved, but none is ever fitted loosely. */
export function applyHunks(patch: FilePatch, current: Buffer | null): Patched {
  if (patch.change === "create" && current) return { conflict: "it already exists" };
  if (patch.change !== "create" && !current) return { conflict: "it no longer exists" };
  const text = current ? decodeAs(current, patch.encoding) : "";
  if (text === null) return { conflict: "its encoding is different" };

  const lines = splitLines(text);
  let result = "";
  let copied = 0;
  for (const hunk of patch.hunks) {
    const old = sideOf(hunk.lines, "old");
    const places = placesOf(old, lines);
    if (places.length > 0 && !isUnambiguous(hunk, places)) {
      return { conflict: `the lines near line ${firstChangedLine(hunk)} can no longer be told from others like them` };
    }
    const start = (hunk.twins ? hunk.oldStart : (places[0] ?? 0)) - 1;
    if (places.length === 0 || start < copied || !keepsToEdges(hunk, start, lines.length - start - old.length)) {
      return { conflict: `the lines near line ${firstChangedLine(hunk)} are different` };
    }
    result += lines.slice(copied, start).join("") + sideOf(hunk.lines, "new").join("");
    copied = start + old.length;
  }
  result += lines.slice(copied).join("");

  if (patch.change !== "delete") return { after: encodeText({ text: result, encoding: patch.encoding }) };
  return result === "" ? { after: null } : { conflict: "it has new lines, which deleting it would lose" };
}

function decodeAs(bytes: Buffer, encoding: FilePatch["encoding"]): string | null {
  if (encoding === "latin1") return bytes.toString("latin1");
  const decoded = decodeText(bytes);
  return decoded.encoding === encoding ? decoded.text : null;
}

/** Text that was repeated is trusted only while no copy has moved: once the right one is edited, a twin would match. */
function isUnambiguous({ twins }: Hunk, places: number[]): boolean {
  return twins ? twins.join() === places.join() : places.length === 1;
}

/** Lines added at a file's edge have context on one side only, which would match again after they were added. */
function keepsToEdges({ lines }: Hunk, linesAbove: number, linesBelow: number): boolean {
  const lastRun = lines.slice(lines.findLastIndex((line) => line.startsWith(" ")) + 1);
  const prepends = lines[0]?.startsWith("+") === true;
  const appends = lastRun.length > 0 && lastRun.every((line) => line.startsWith("+"));
  const endsFile = sideOf(lines, "new").at(-1)?.endsWith("\n") === false;
  return !(prepends && linesAbove > 0) && !((appends || endsFile) && linesBelow > 0);
}

function firstChangedLine({ oldStart, lines }: Hunk): number {
  return oldStart + lines.findIndex((line) => !line.startsWith(" "));
}

/** For each hunk, the lines at which the text that it replaces starts, whatever lies around that. */
export function placesOfChanges({ hunks, encoding }: FilePatch, bytes: Buffer | null): number[][] {
  const lines = linesOf(bytes, encoding);
  return hunks.map((hunk) => placesOf(sideOf(partsOf(hunk).change, "old"), lines));
}

/**
 * The patch with today's neighbours for its context. Null unless the text that each hunk replaces occurs once, and half
 * of its old neighbours are still near it.
 */
export function refit(patch: FilePatch, bytes: Buffer | null): FilePatch | null {
  if (patch.change !== "modify") return null;
  const lines = linesOf(bytes, patch.encoding);
  const hunks: Hunk[] = [];
  for (const hunk of patch.hunks) {
    const { above, change, below } = partsOf(hunk);
    const old = sideOf(change, "old");
    const [place, twin] = placesOf(old, lines);
    if (place === undefined || twin !== undefined) return null;
    const start = place - 1;
    const end = start + old.length;
    const before = lines.slice(Math.max(0, start - 2 * above.length), start);
    const after = lines.slice(end, end + 2 * below.length);
    const kept = [...above.filter((line) => before.includes(line)), ...below.filter((line) => after.includes(line))];
    if (2 * kept.length < above.length + below.length) return null;
    const context = (at: number): string[] => (lines[at] === undefined ? [] : [` ${lines[at]}`]);
    const oldStart = Math.max(1, start);
    hunks.push({ oldStart, newStart: oldStart, lines: [...context(start - 1), ...change, ...context(end)] });
  }
  return { ...patch, hunks };
}

const linesOf = (bytes: Buffer | null, encoding: FilePatch["encoding"]): string[] =>
  splitLines((bytes && decodeAs(bytes, encoding)) ?? "");

function partsOf({ lines }: Hunk): { above: string[]; change: string[]; below: string[] } {
  const isChanged = (line: string): boolean => !line.startsWith(" ");
  const start = lines.findIndex(isChanged);
  const end = lines.findLastIndex(isChanged) + 1;
  return {
    above: sideOf(lines.slice(0, start), "old"),
    change: lines.slice(start, end),
    below: sideOf(lines.slice(end), "old"),
  };
}
