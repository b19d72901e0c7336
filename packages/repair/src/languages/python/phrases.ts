import { Binding } from "../../syntax/node.js";
import { phrase } from "../../syntax/phrase.js";
import type { Layout, Phrases } from "../language.js";
import { tables } from "./tables.js";

const bindsLike = (operator: string): number => tables.binding.get(operator) ?? Binding.ANY;

export const phrases: Phrases = {
  not: phrase("not $1", bindsLike("not")),
  and: phrase("$1 and $2", bindsLike("and")),
  or: phrase("$1 or $2", bindsLike("or")),
  await: phrase("await $1", Binding.PREFIX),
  length: phrase("len($1)"),
  valueTests: [
    ["falsy", phrase("not $1", bindsLike("not")), (value) => value],
    ["missing", phrase("$1 is None", bindsLike("is")), phrase("$1 is not None", bindsLike("is"))],
    ["blank", phrase('$1 == ""', bindsLike("==")), phrase('$1 != ""', bindsLike("=="))],
    ...Object.entries({ string: "str", number: "int", list: "list", object: "dict" }).map(
      ([name, type]) =>
        [name, phrase(`isinstance($1, ${type})`), phrase(`not isinstance($1, ${type})`, bindsLike("not"))] as const,
    ),
  ],
  lesser: phrase("min($1, $2)"),
  greater: phrase("max($1, $2)"),
  cuts: [phrase("$1[:$2]"), phrase("$1[$2:]")],
  spread: "**",
  entry: (key, value, mark = '"') => `${mark}${key}${mark}: ${value}`,
  fallbacks: [phrase("$2 if $1 is None else $1", Binding.CONDITIONAL), phrase("$1 or $2", bindsLike("or"))],
  optionalAccess: (access) => {
    const object = access.child("object");
    const key = access.child("index");
    return object && key?.role === "value" ? phrase("$1.get($2)")(object, key) : null;
  },
  opening: (text: string): string => text,
  statement: (text: string): string => text,
  guarded: (condition, statement, { newline, indent, indentStep }) =>
    `if ${condition.text}:${newline}${indent}${indentStep}${statement.replace(/\n(?=.)/g, `\n${indentStep}`)}`,
  importsOf,
  exportOf: () => null,
  emptyStatement: "pass",
  hasBraces: false,
};

const STANDARD: Readonly<Record<string, RegExp>> = {
  collections: /^(Counter|OrderedDict|defaultdict|deque|namedtuple)$/,
  copy: /^deepcopy$/,
  dataclasses: /^(dataclass|field)$/,
  datetime: /^(date|datetime|timedelta|timezone)$/,
  decimal: /^Decimal$/,
  enum: /^Enum$/,
  fractions: /^Fraction$/,
  functools: /^(cache|lru_cache|partial|reduce|wraps)$/,
  itertools: /^(accumulate|chain|combinations|groupby|islice|permutations|product|zip_longest)$/,
  math: /^(ceil|exp|fabs|factorial|floor|gcd|inf|isclose|log|pi|prod|sqrt)$/,
  pathlib: /^Path$/,
  typing: /^(Any|Callable|Dict|List|Optional|Set|Tuple|Union)$/,
};

function importsOf(name: string, _file: string, origins: readonly string[], { fileText }: Layout): string[] {
  const own = origins.map((origin) => origin.replace(/^(.*\/)?src\/|(\/__init__)?\.py$/g, "").replaceAll("/", "."));
  const standard = Object.keys(STANDARD).filter((module) => STANDARD[module]?.test(name));
  return [
    ...[...own, ...standard].map((module) => `from ${module} import ${name}`),
    ...(fileText.includes(`${name}.`) ? [`import ${name}`] : []),
  ];
}
