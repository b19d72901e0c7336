import type { Language } from "../language.js";
import { parse, syntaxErrors } from "./parse.js";
import { phrases } from "./phrases.js";
import { probes } from "./probes.js";
import { tables } from "./tables.js";

export const python: Language = {
  name: "python",
  handles: (file) => file.endsWith(".py"),
  parse,
  syntaxErrors,
  declaresTests: /^(import|from) (pytest|unittest)\b/m,
  judges: /^(assert\b|self\.assert|(sys\.)?exit\(|raise SystemExit\b)/,
  tables,
  phrases,
  probes,
};
