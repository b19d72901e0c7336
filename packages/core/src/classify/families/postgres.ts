import { read, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";

/** Whole SQLSTATE codes, and the classes of two characters that stand for the rest. */
const states = table("sqlstate", {
  network: "08",
  timeout: "57014 25P03 25P04 57P05",
  unavailable: "57 58 25006",
  contended: "40 55P03 55006 72000",
  conflict: "23505 23P01 42P04 42P06 42P07 42701 42710 42723 2B 55",
  invalid: "22 23 44 54 P0001",
  denied: "28 42501 0L 0P",
  missing: "P0002 58P01",
  crowded: "53300 53000",
  exhausted: "53",
  misconfigured: "3D F0 53400 57P04",
  bug: "42 0A 08P01 20 21 24 25 26 27 2D 2F 34 38 39 3B 3F P0",
  permanent: "XX001 XX002",
});

export function postgres({ value, code, message }: Facts): Finding | undefined {
  const state = read(value, "sqlState") ?? read(value, "sqlstate") ?? code;
  return typeof state === "string" ? bySqlState(state, message) : undefined;
}

export function bySqlState(state: string, said: string): Finding | undefined {
  if (!/^[\dFPX][\dA-Z]{2}\d[\dA-Z]$/.test(state)) return undefined;
  if (state === "57014" && said.includes("user request")) return finding("cancelled", "sqlstate:57014-cancel");
  const found = states(state, state.slice(0, 2));
  return found && { ...found, rule: `sqlstate:${state}` };
}
