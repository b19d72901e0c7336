import { Binding, type Node } from "../../syntax/node.js";
import { atom, phrase, type Code } from "../../syntax/phrase.js";
import type { Tables } from "../language.js";
import { bothWays, byLevel, groups, relatedCharacters } from "../table-helpers.js";

/** The names that the language itself has, to check a spelling against. Python suggests some only from 3.10 on. */
const standardNames: ReadonlySet<string> = new Set(
  groups([
    "enumerate filter float isinstance list print range reversed round sorted tuple False None True",
    "append extend insert remove reverse sort index count items keys values update setdefault",
    "split strip lstrip rstrip join lower upper replace format startswith endswith isdigit isalpha",
  ]).flat(),
);

/** A name from another language or another type, and then what it is called here. */
const foreignNames: ReadonlyMap<string, readonly string[]> = new Map(
  groups([
    "push append",
    "add append",
    "append add",
    "trim strip",
    "toLowerCase lower",
    "toUpperCase upper",
    "indexOf index find",
    "iteritems items",
    "xrange range",
    "true True",
    "false False",
    "null None",
    "this self",
  ]).map(([name = "", ...meant]) => [name, meant]),
);

const levels = ["or", "and", "not", "== != < <= > >= in not_in is is_not", "|", "^", "&", "<< >>", "+ -", "* / // % @"];

export const tables: Tables = {
  binding: byLevel(levels).set("**", Binding.PREFIX + 1),
  boundaryTwins: bothWays(["< <=", "> >="]),
  opposites: bothWays(["== !=", "< >=", "> <=", "in not_in", "is is_not"]),
  operatorGroups: groups([
    "< <= > >= == !=",
    "in not_in ==",
    "is is_not == !=",
    "+ - * / // % **",
    "and or",
    "& | ^ << >>",
    "= += -= *= /= //= %=",
    "|= &= ^=",
  ]),
  symmetric: new Set(["*", "==", "!=", "&", "|", "^", "is", "is not"]),
  relatedNames: groups([
    "min max sum len",
    "any all",
    "floor ceil trunc",
    "int float round abs",
    "sorted reversed list set tuple",
    "sort reverse",
    "append extend add insert",
    "pop popleft remove",
    "append appendleft",
    "remove discard",
    "keys values items",
    "get pop setdefault",
    "find rfind index count",
    "split rsplit splitlines",
    "strip lstrip rstrip",
    "startswith endswith",
    "lower upper swapcase title capitalize",
    "islower isupper isalpha isdigit isalnum isspace",
    "ljust rjust zfill",
    "match search fullmatch",
    "copy deepcopy",
    "union intersection difference",
    "issubset issuperset",
    "ord chr",
    "map filter",
    "load loads",
    "dump dumps",
    "seconds total_seconds",
    "weekday isoweekday",
    "sin cos tan",
    "log log2 log10",
  ]),
  wrappers: [
    phrase("abs($1)"),
    phrase("int($1)"),
    phrase("float($1)"),
    phrase("round($1)"),
    phrase("str($1)"),
    phrase("len($1)"),
    phrase("max(0, $1)"),
    phrase("-$1", Binding.PREFIX),
    phrase("list($1)"),
    phrase("dict($1)"),
    phrase("tuple($1)"),
    phrase("set($1)"),
    phrase("sorted($1)"),
    phrase("$1.strip()"),
    phrase("$1.lower()"),
    phrase("$1.upper()"),
    phrase("$1.items()"),
    phrase("$1.values()"),
    phrase("$1[::-1]"),
    phrase("$1[1:]"),
    phrase("$1[:-1]"),
    phrase("$1[0]"),
    phrase("$1()"),
    phrase("$1.copy()"),
  ],
  relatedValues: relatedCharacters,
  traps,
  builtIns: new Set(["math", "re", "os", "sys", "json", "itertools", "collections", "functools"]),
  standardNames,
  foreignNames,
  self: "self",
  booleans: ["True", "False"],
  nothings: ["None"],
  empties: ["0", '""', "[]", "{}"],
  regexLiteral: /^(?<open>r?(?<mark>["']))(?<pattern>(?:(?!\k<mark>).)*)(?<close>\k<mark>)$/,
  hasNamedArguments: true,
  assignmentDeclares: true,
};

/** What is likely meant where a node has the form of one of Python's traps, and the trap's name. */
function* traps(node: Node): Iterable<[Code, string]> {
  const left = node.child("left");
  const right = node.child("right");
  const isRowOfLists =
    left?.kind === "list" && left.children.length === 1 && /^[[{]/.test(left.children[0]?.text ?? "");
  if (isRowOfLists && right && node.operator?.text === "*")
    yield [atom(`[${left.text.slice(1, -1)} for _ in range(${right.text})]`), "shared rows"];
}
