/** A span of one day, in minutes since midnight. The end is not part of it. */
export interface Slot {
  start: number;
  end: number;
}

/** Reads a span such as `09:30-10:15`. */
export function parseSlot(text: string): Slot {
  const match = /^(\d\d):(\d\d)-(\d\d):(\d\d)$/.exec(text);
  if (!match) throw new SyntaxError(`Expected a span such as 09:30-10:15, got ${text}`);
  const start = Number(match[1]) * 60 + Number(match[2]);
  const end = Number(match[3]) * 60 + Number(match[4]);
  if (end <= start) throw new RangeError(`${text} must end after it starts`);
  return { start, end };
}

export function overlaps(a: Slot, b: Slot): boolean {
  return a.start < b.end && b.start < a.end;
}
