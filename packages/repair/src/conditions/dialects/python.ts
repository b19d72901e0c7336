import { tables } from "../../languages/python/tables.js";
import { phrase } from "../../syntax/phrase.js";
import { HASHED_LENGTH, HASH_MODULUS, truthiness, type Value } from "../value.js";
import {
  MOST_PASSES,
  MOST_ROWS,
  OVERFLOW_SLOT,
  PIECE,
  SLOTS_PER_ROW,
  TRIAL_SITE,
  type Dialect,
  type ValueTest,
} from "./dialect.js";

// It runs no property and no special method of the project's, and takes nothing from an iterator.
const recorder = `

def _dbg_note(condition, forced, paths, checks, state={}):
    from builtins import Exception, all, any, bool, callable, dict, enumerate, float, frozenset, hasattr, int, len
    from builtins import list, object, ord, range, set, str, tuple, type, vars, zip

    trial = _dbg_.pick(${TRIAL_SITE})
    if state.get("trial") != trial:
        state.update(trial=trial, passes=0, rows=[])
    state["passes"] += 1
    rows, values, codes, outcome = state["rows"], {}, [], "x"
    is_recorded = state["passes"] <= ${MOST_PASSES} and len(rows) < ${MOST_ROWS}
    simple = (type(None), bool, int, float, str)

    def read(value, step):
        kind = type(value)
        if type(step) is list:
            if kind not in (list, tuple, str, dict) or type(step[0]) not in simple:
                raise LookupError
            return value[step[0]]
        for base in kind.__mro__:
            if step in vars(base):
                found = vars(base)[step]
                if type(found).__name__ in ("member_descriptor", "_tuplegetter"):
                    return found.__get__(value)
                if hasattr(type(found), "__get__"):
                    raise LookupError
                return object.__getattribute__(value, step)
        return object.__getattribute__(value, "__dict__")[step]

    def is_plain(value):
        if type(value) in (list, tuple, set, frozenset, dict):
            return all(type(item) in simple for item, _ in zip(value, range(100)))
        return type(value) in simple or (type(value).__module__, type(value).__name__) == ("re", "Pattern")

    def code(value):
        kind = type(value)
        if value is None or kind is bool:
            return "z" if value is None else "t" if value else "f"
        if kind is int or kind is float:
            return "n" + str(float(value)).replace("inf", "Infinity")
        if kind is str:
            hashed = 0
            for letter in value[:${HASHED_LENGTH}]:
                hashed = (hashed * 31 + ord(letter)) % ${HASH_MODULUS}
            return "s%d:%d" % (len(value), hashed)
        if kind in (list, tuple):
            return "a%d" % len(value)
        if kind in (dict, set, frozenset) or (kind.__module__ == "collections" and kind.__name__[:4] != "User"):
            return "m%d" % len(value)
        if any("__bool__" in vars(base) or "__len__" in vars(base) for base in kind.__mro__):
            return "p"
        return "c" if callable(value) else "o"

    if is_recorded:
        for at, path in enumerate(paths):
            try:
                value, *steps = path()
                for step in steps:
                    value = read(value, step)
                values[at] = value
                codes.append(code(value))
            except Exception:
                codes.append("x")
        for check, reads, needs_plain_data in checks:
            try:
                is_safe = all(codes[at] != "x" and (not needs_plain_data or is_plain(values[at])) for at in reads)
                codes.append(code(bool(check())) if is_safe else "x")
            except Exception:
                codes.append("x")
    else:
        _dbg_.see(${OVERFLOW_SLOT}, 1)
    try:
        outcome = code(bool(condition()))
    except Exception:
        if forced is None:
            raise
    finally:
        row = ",".join([outcome, *codes])
        if is_recorded and row not in rows:
            rows.append(row)
            for piece, start in enumerate(range(0, len(row), ${PIECE})):
                _dbg_.see(len(rows) * ${SLOTS_PER_ROW} + piece, row[start : start + ${PIECE}])
    return outcome == "t" if forced is None else forced
`;

const spelt = (value: boolean | null): string => (value === null ? "None" : value ? "True" : "False");
const compared = (template: string) => phrase(template, tables.binding.get("is"));
const negated = (template: string) => phrase(`not ${template}`, tables.binding.get("not"));

/** An opaque value may be of a subclass of anything. */
const ofType = (template: string, weight: number, ...kinds: Value["kind"][]): ValueTest => ({
  holds: phrase(template),
  fails: negated(template),
  on: ({ kind }) => (kind === "opaque" ? undefined : kinds.includes(kind)),
  weight,
});

export const python: Dialect = {
  recorder,
  note(condition, forced, paths, checks) {
    const ways = paths.map(({ root, steps }) => {
      const keys = steps.map((step) => ("name" in step ? JSON.stringify(step.name) : `[${step.index}]`));
      return `lambda: [${[root, ...keys].join()}]`;
    });
    const asked = checks.map(
      ({ text, reads, needsPlainData }) => `(lambda: (${text}), [${reads.join()}], ${spelt(needsPlainData)})`,
    );
    return `_dbg_note(lambda: (${condition}), ${spelt(forced)}, [${ways.join()}], [${asked.join()}])`;
  },
  tests: [
    { holds: (value) => value, fails: negated("$1"), on: truthiness({ empty: false, nan: true }), weight: 0.9 },
    {
      holds: compared("$1 is None"),
      fails: compared("$1 is not None"),
      on: ({ kind }) => kind === "null",
      weight: 0.92,
    },
    ofType("isinstance($1, str)", 0.8, "string"),
    ofType("isinstance($1, (list, tuple))", 0.76, "list"),
    ofType("isinstance($1, (int, float))", 0.76, "number", "boolean"),
    ofType("isinstance($1, bool)", 0.72, "boolean"),
    ofType("callable($1)", 0.78, "function"),
  ],
  lengths: [[phrase("len($1)"), ["string", "list", "collection"]]],
  equality: ["==", "!="],
  harmless:
    /^(len|abs|isinstance|startswith|endswith|is(digit|alpha|alnum|space|lower|upper)|[lr]?strip|lower|upper|get|count|find|match|fullmatch|search)$/,
  typeTest: /^isinstance\([\w.]+, [\w., ()]+\)$/,
  isRoot: () => false,
};
