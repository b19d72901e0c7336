/** Joins variants, counted from 1, in a balanced tree of choices: a chain of a thousand would overflow a compiler. */
export function halve(
  variants: readonly string[],
  either: (upTo: number, low: string, high: string) => string,
  first = 1,
): string {
  if (variants.length <= 1) return variants[0] ?? "";
  const half = variants.length >> 1;
  return either(
    first + half - 1,
    halve(variants.slice(0, half), either, first),
    halve(variants.slice(half), either, first + half),
  );
}

/** Reads the nearest comment `dbg:SITE:VARIANT` before an offset. */
export function markedVariantAt(text: string, offset: number): [site: number, variant: number] | null {
  const start = text.lastIndexOf("dbg:", offset);
  const match = start < 0 ? null : /^dbg:(\d+):(\d+)/.exec(text.slice(start, start + 40));
  return match && [Number(match[1]), Number(match[2])];
}
