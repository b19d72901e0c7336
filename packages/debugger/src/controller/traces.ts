import type { Entry } from "./breakpoints.js";
import { LIMITS } from "./program.js";
import type { Redactor } from "./redact.js";
import type { Trace } from "./types.js";

/** One table for each line that recorded something. */
export function tracesOf(entries: readonly Entry[], redactor: Redactor): Trace[] {
  const recorded = entries.filter(({ passes }) => passes.size > 0);
  const tables: Entry[][] = [];
  for (const entry of recorded) {
    // One that was added later or cleared earlier has other passes, and its rows would not line up.
    const table = tables.find(([first]) => first?.label === entry.label && first.hits === entry.hits);
    if (table) table.push(entry);
    else tables.push([entry]);
  }
  return tables.map((columns) => tableOf(columns, redactor));
}

function tableOf(columns: readonly Entry[], redactor: Redactor): Trace {
  const byAgent = [...(columns[0]?.passes ?? [])];
  const cell = ({ passes, spec }: Entry, agent: string, pass: number): string =>
    redactor.value(spec.trace ?? "", passes.get(agent)?.[pass] ?? { text: "" });
  return {
    target: columns[0]?.label ?? "",
    expressions: columns.map(({ spec }) => spec.trace ?? ""),
    rows: byAgent.flatMap(([agent, values]) => values.map((_, pass) => columns.map((c) => cell(c, agent, pass)))),
    cut: byAgent.some(([, values]) => values.length >= LIMITS.tracePasses),
  };
}
