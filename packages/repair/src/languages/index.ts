import { javascript } from "./javascript/index.js";
import type { Language } from "./language.js";
import { python } from "./python/index.js";

const languages: readonly Language[] = [javascript, python];

export const languageOf = (file: string): Language | undefined => languages.find((language) => language.handles(file));
