import type { Bound, Breakpoint, Loaded, Traced, Value } from "../protocol.js";

/** A breakpoint or tracepoint, and all that has happened to it. */
export interface Entry {
  spec: Breakpoint;
  /** `area` or `src/area.js:3`. */
  label: string;
  temporary: boolean;
  cleared: boolean;
  bound: Bound[];
  hits: number;
  /** A tracepoint's values by agent, as the passes of several processes interleave. */
  passes: Map<string, Value[]>;
}

export interface LoadedFile {
  /** The line of each, by name. */
  functions: Map<string, number>;
  lines: Set<number>;
}

/** The session's breakpoints, and what the agents have said about them. */
export class Breakpoints {
  readonly entries: Entry[] = [];
  readonly loaded = new Map<string, LoadedFile>();

  add(spec: Omit<Breakpoint, "id">, label: string, temporary: boolean): Entry {
    const id = this.entries.length + 1;
    const entry = { spec: { ...spec, id }, label, temporary, cleared: false, bound: [], hits: 0, passes: new Map() };
    this.entries.push(entry);
    return entry;
  }

  live(): Entry[] {
    return this.entries.filter(({ cleared }) => !cleared);
  }

  /** Counts a stop, and returns those of its breakpoints that still stood. */
  hit(ids: readonly number[]): Entry[] {
    const entries = this.live().filter(({ spec }) => ids.includes(spec.id));
    for (const entry of entries) {
      entry.hits++;
      entry.cleared = entry.temporary;
    }
    return entries;
  }

  record(event: Loaded | Bound | Traced): void {
    if (event.type === "loaded") {
      const file: LoadedFile = this.loaded.get(event.file) ?? { functions: new Map(), lines: new Set() };
      for (const { name, line } of event.functions) file.functions.set(name, line);
      for (const line of event.lines) file.lines.add(line);
      this.loaded.set(event.file, file);
      return;
    }
    const entry = this.entries[event.id - 1];
    if (!entry) return;
    if (event.type === "bound") {
      entry.bound.push(event);
      return;
    }
    const values = entry.passes.get(event.agent) ?? [];
    values.push(event.value);
    entry.passes.set(event.agent, values);
    entry.hits++;
  }
}

export function titleOf({ spec, label, temporary }: Entry): string {
  if (spec.trace !== undefined) return `Tracepoint ${spec.id} at ${label} records ${spec.trace}`;
  const condition = spec.condition === undefined ? "" : ` if ${spec.condition}`;
  return `${temporary ? "Temporary breakpoint" : "Breakpoint"} ${spec.id} at ${label}${condition}`;
}
