import type { Language } from "../../languages/language.js";
import type { Dialect } from "./dialect.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

const dialects: Readonly<Record<string, Dialect>> = { javascript, python };

/** A language without one gets no synthesised conditions. */
export const dialectOf = ({ name }: Language): Dialect | undefined => dialects[name];
