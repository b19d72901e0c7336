/** A line of a program's output, or a piece of one, as a container's runtime has wrapped it. */
export interface Wrapped {
  text: string;
  stream: string;
  time: unknown;
  isWhole: boolean;
}

const CRI = /^(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)) (stdout|stderr) ([FP])(?: |$)/;

/** As `docker logs --timestamps` and `kubectl logs --timestamps` print them. */
const STAMPED = /^(\d{4}-\d\d-\d\dT[\d:]+\.\d{9}(?:Z|[+-]\d\d:\d\d)) /;

export function fromKubernetes(line: string): Wrapped | null {
  const [lead, time, stream = "stdout", tag] = CRI.exec(line) ?? STAMPED.exec(line) ?? [];
  return lead === undefined ? null : { text: line.slice(lead.length), stream, time, isWhole: tag !== "P" };
}

export function fromDocker({ log, stream, time }: Record<string, unknown>): Wrapped | null {
  if (typeof log !== "string" || (stream !== "stdout" && stream !== "stderr")) return null;
  return { text: log.endsWith("\n") ? log.replace(/\r?\n$/, "") : log, stream, time, isWhole: log.endsWith("\n") };
}
