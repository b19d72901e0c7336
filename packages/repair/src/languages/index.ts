import { javascript } from "./javascript/index.js";
import type { Language } from "./language.js";

const languages: readonly Language[] = [javascript];

export const languageOf = (file: string): Language | undefined => languages.find((language) => language.handles(file));
