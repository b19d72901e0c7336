import { groups } from "../table-helpers.js";

const GLOBALS = "parseInt parseFloat isNaN isFinite undefined console require setTimeout clearTimeout Infinity";
const STANDARD = [Array, String, Number, Object, Promise, Map, Set, Date, RegExp];

/** The names that the language itself has, to check a spelling against. */
export const standardNames: ReadonlySet<string> = new Set([
  ...GLOBALS.split(" "),
  ...["Math", "JSON", ...STANDARD.map(({ name }) => name)],
  ...[Math, JSON, ...STANDARD, ...STANDARD.map(({ prototype }): object => prototype)].flatMap((owner) =>
    Object.getOwnPropertyNames(owner),
  ),
]);

/** A name from another language or another type, and then what it is called here. */
export const foreignNames: ReadonlyMap<string, readonly string[]> = new Map(
  groups([
    "append push",
    "add push set",
    "push add",
    "contains includes has",
    "includes has",
    "has includes",
    "remove delete",
    "strip trim",
    "lower toLowerCase",
    "upper toUpperCase",
    "True true",
    "False false",
    "None null",
    ...["abs", "floor", "ceil", "round", "min", "max", "sqrt", "pow"].map((name) => `${name} Math.${name}`),
  ]).map(([name = "", ...meant]) => [name, meant]),
);
