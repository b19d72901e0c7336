/**
 * Keeps the start of a text, which has the answer, and its end, which has the next step, in `room` characters.
 * Cuts fall on `boundary`. A blank line as the boundary keeps each diff of a report whole, or leaves it out.
 */
export function shorten(text: string, room: number, advice: () => string, boundary: "\n" | "\n\n" = "\n"): string {
  if (text.length <= room) return text;
  const rest = advice();
  const gap = (count: number): string => `\n\n[${count} characters are cut here. ${rest}]\n\n`;
  const kept = Math.max(room - gap(text.length).length, 0);
  const most = Math.floor(kept * 0.75);
  const least = text.length - Math.floor(kept * 0.25);
  const before = text.lastIndexOf(boundary, most);
  const after = text.indexOf(boundary, least);
  // One long line, such as a printed value, is worth more in part than not at all.
  const end = before < 0 || (boundary === "\n" && before < most / 2) ? most : before;
  const start = after < 0 ? text.length : after + boundary.length;
  return text.slice(0, end).replace(/[\uD800-\uDBFF]$/, "") + gap(start - end) + text.slice(start);
}
