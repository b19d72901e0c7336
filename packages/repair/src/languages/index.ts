import { javascript } from "./javascript/index.js";
import type { Language } from "./language.js";
import { python } from "./python/index.js";

const languages: readonly Language[] = [javascript, python];

export const languageOf = (file: string): Language | undefined => languages.find((language) => language.handles(file));

/** Code in any other language. It has no tree, so nothing but its lines is ever looked at. */
export const plainText: Language = {
  ...javascript,
  name: "text",
  handles: (file) =>
    /\.(go|rs|java|kts?|scala|groovy|c|cc|cpp|cxx|h|hpp|cs|swift|dart|zig|php|rb|exs?|lua|p[lm]|sh|bash)$/.test(file),
  parse: () => null,
  syntaxErrors: () => [],
};
