import type { Place } from "../protocol.js";
import type { Sources } from "./sources.js";

const LONGEST_LINE = 200;
/** Of a deeper stack, this many lines are shown at each end. */
const STACK_END = 20;

/** `> src/area.js:2 in area`, and that line's source. */
export function showPlace(place: Place, sources: Sources): string {
  const source = sources.lines(place.file)[place.line - 1]?.trim();
  return `> ${nameOf(place, sources)}${source ? `\n-> ${cut(source)}` : ""}`;
}

/** Outermost first, as in pdb. A test runner's dozens of frames fold into one line. */
export function showStack(frames: readonly Place[], selected: number, sources: Sources): string {
  const lines: string[] = [];
  let folded = 0;
  for (const [at, frame] of frames.entries()) {
    if (!isShown(frames, at, sources)) {
      if (folded++ > 0) lines.pop();
      lines.push(`  ... ${folded} library ${folded === 1 ? "frame" : "frames"}`);
      continue;
    }
    folded = 0;
    lines.push(`${at === selected ? ">" : " "} ${nameOf(frame, sources)}`);
  }
  const excess = lines.length - 2 * STACK_END;
  if (excess > 1) lines.splice(STACK_END, excess, `  ... ${excess} more frames`);
  return lines.reverse().join("\n");
}

/** Whether `w` names the frame, and `u` and `d` can select it. */
export function isShown(frames: readonly Place[], at: number, sources: Sources): boolean {
  return at === 0 || sources.isOwn(frames[at]?.file ?? "");
}

export function showLines({ file, line }: Place, first: number, last: number, sources: Sources): string {
  const lines = sources.lines(file);
  if (lines.length === 0) return `*** There is no source for ${sources.name(file)}.`;
  const shown = lines.slice(first - 1, last).map((text, at) => {
    const number = String(first + at).padStart(Math.max(3, String(last).length));
    return `${number} ${first + at === line ? "->" : "  "} ${cut(text)}`.trimEnd();
  });
  return [...shown, ...(last > lines.length ? ["[EOF]"] : [])].join("\n");
}

function nameOf(place: Place, sources: Sources): string {
  return `${sources.name(place.file)}:${place.line} in ${place.function}`;
}

function cut(line: string): string {
  const excess = line.length - LONGEST_LINE;
  return excess > 0 ? `${line.slice(0, LONGEST_LINE)}... ${excess} more characters` : line;
}
