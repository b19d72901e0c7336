import type { Language } from "../language.js";
import { parse, syntaxErrors } from "./parse.js";
import { phrases } from "./phrases.js";
import { probes } from "./probes.js";
import { recorder } from "./recorder.js";
import { tables } from "./tables.js";

/** JavaScript, with TypeScript, JSX and the scripts of components. */
export const javascript: Language = {
  name: "javascript",
  handles: (file) => /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/.test(file) && !/\.d\.[cm]?ts$/.test(file),
  parse,
  syntaxErrors,
  declaresTests:
    /\b(from|require\()\s*["'](node:test|vitest|@jest\/globals|mocha|chai|ava|tape?|uvu|@playwright\/test)["']/,
  judges:
    /^(require\(["']((node:)?assert(\/strict)?|chai)["']\)(\.\w+)*\(|(console\.)?assert\b|expect\(|(deep)?(strict)?equal\(|process\.exit(Code)?\b)/i,
  tables,
  phrases,
  probes,
  recorder,
};
