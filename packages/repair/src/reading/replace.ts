/**
 * The text with some whole lines replaced, in its own line endings. They are found whatever their indentation, which the
 * new lines then follow. Null unless they stand in exactly one place. With no old lines, the text must be empty.
 */
export function replaced(text: string, old: string, next: string): string | null {
  if (old.trim() === "") return text.trim() === "" ? next : null;
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lines = text.slice(mark.length).split(/(?<=\n)/);
  const wanted = linesOf(old);
  const given = linesOf(next);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";

  const placesBy = (plain: (line: string) => string): number[] =>
    lines.flatMap((_line, at) =>
      wanted.every((line, offset) => at + offset < lines.length && plain(lines[at + offset] ?? "") === plain(line))
        ? at
        : [],
    );
  const [start, ...others] =
    [placesBy((line) => line.trimEnd()), placesBy((line) => line.trim())].find(({ length }) => length > 0) ?? [];
  if (start === undefined) {
    // Less than a line.
    const parts = wanted.length === 1 ? text.split(old.trim()) : [];
    return parts.length === 2 ? parts.join(given.join(newline).trim()) : null;
  }
  if (others.length > 0) return null;

  const first = wanted.findIndex((line) => line.trim() !== "");
  const theirs = indentOf(wanted[first]);
  const ours = indentOf(lines[start + first]);
  const ending = lines[start + wanted.length - 1]?.endsWith("\n") ? newline : "";
  const shifted = given.map((line) =>
    line.trim() !== "" && line.startsWith(theirs) ? ours + line.slice(theirs.length) : line,
  );
  lines.splice(start, wanted.length, shifted.length > 0 ? shifted.join(newline) + ending : "");
  return mark + lines.join("");
}

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

const indentOf = (line = ""): string => /^[ \t]*/.exec(line)?.[0] ?? "";
