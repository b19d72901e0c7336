import { groups } from "../table-helpers.js";

/** The names that the language itself has, to check a spelling against. Python suggests some only from 3.10 on. */
export const standardNames: ReadonlySet<string> = new Set(
  groups([
    "enumerate filter float isinstance list print range reversed round sorted tuple False None True",
    "append extend insert remove reverse sort index count items keys values update setdefault",
    "split strip lstrip rstrip join lower upper replace format startswith endswith isdigit isalpha",
  ]).flat(),
);

/** A name from another language or another type, and then what it is called here. */
export const foreignNames: ReadonlyMap<string, readonly string[]> = new Map(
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
