import { tables } from "../../languages/javascript/tables.js";
import { Binding } from "../../syntax/node.js";
import { phrase } from "../../syntax/phrase.js";
import { HASH_MODULUS, HASHED_LENGTH, truthiness, type Value } from "../value.js";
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

// In old syntax, as it goes through whatever compiles the project. It runs no getter and touches no proxy.
const recorder = `
function __dbg$note(condition, forced, paths, checks) {
  var runtime = __dbg$(), state = __dbg$note.state, trial = runtime.pick(${TRIAL_SITE});
  if (!state || state.trial !== trial) state = __dbg$note.state = { trial: trial, passes: 0, rows: [] };
  var isRecorded = ++state.passes <= ${MOST_PASSES} && state.rows.length < ${MOST_ROWS};
  var host = globalThis.process, types = host && host.getBuiltinModule && host.getBuiltinModule("util").types;
  var values = [], codes = [], outcome = "x";
  function isObject(value) { return Object(value) === value; }
  function open(value) { if (value == null || (types && types.isProxy(value))) throw 0; return Object(value); }
  function read(value, key) {
    if (isObject(key)) throw 0;
    for (var holder = open(value); holder; holder = Object.getPrototypeOf(holder)) {
      var found = Object.getOwnPropertyDescriptor(open(holder), key);
      if (found) { if (found.get) throw 0; return found.value; }
    }
  }
  function isPlain(value) {
    if (!isObject(value)) return true;
    var proto = Object.getPrototypeOf(open(value));
    if (proto === RegExp.prototype) return !value.global && !value.sticky;
    if (proto === Map.prototype || proto === Set.prototype) return true;
    if (Array.isArray(value)) return Array.isArray(proto);
    if (typeof value === "function" || (proto && Object.getPrototypeOf(proto))) return false;
    return Object.keys(value).every(function (key) { return typeof read(value, key) !== "function"; });
  }
  function code(value) {
    if (value == null) return value === null ? "z" : "u";
    if (typeof value === "boolean") return value ? "t" : "f";
    if (typeof value === "number") return "n" + value;
    if (typeof value === "function") return "c";
    if (typeof value === "string") {
      for (var hash = 0, at = 0; at < value.length && at < ${HASHED_LENGTH}; at++) hash = (hash * 31 + value.charCodeAt(at)) % ${HASH_MODULUS};
      return "s" + value.length + ":" + hash;
    }
    if (!isObject(value)) return "p";
    var proto = Object.getPrototypeOf(open(value));
    return Array.isArray(value) ? "a" + value.length : proto === Map.prototype || proto === Set.prototype ? "m" + value.size : "o";
  }
  function attempt(work) { try { codes.push(work()); } catch (error) { codes.push("x"); } }
  if (isRecorded) {
    paths.forEach(function (path, at) { attempt(function () { return code(values[at] = path().reduce(read)); }); });
    checks.forEach(function (check) { attempt(function () {
      var isSafe = check[1].every(function (at) { return codes[at] !== "x" && (!check[2] || isPlain(values[at])); });
      return isSafe ? code(!!check[0]()) : "x";
    }); });
  } else runtime.see(${OVERFLOW_SLOT}, 1);
  try {
    outcome = code(!!condition());
  } catch (error) {
    if (forced === null) throw error;
  } finally {
    var row = outcome + "," + codes.join();
    if (isRecorded && state.rows.indexOf(row) < 0) {
      var slot = state.rows.push(row) * ${SLOTS_PER_ROW};
      for (var from = 0; from < row.length; from += ${PIECE}) runtime.see(slot++, row.slice(from, from + ${PIECE}));
    }
  }
  return forced === null ? outcome === "t" : forced;
}
`;

const compared = (template: string) => phrase(template, tables.binding.get("==="));

const equals = (left: string, right: string, weight: number, on: ValueTest["on"]): ValueTest => ({
  holds: compared(`${left} === ${right}`),
  fails: compared(`${left} !== ${right}`),
  on,
  weight,
});

const calls = (name: string, weight: number, on: ValueTest["on"]): ValueTest => ({
  holds: phrase(`${name}($1)`),
  fails: phrase(`!${name}($1)`, Binding.PREFIX),
  on,
  weight,
});

const is =
  (...kinds: Value["kind"][]) =>
  ({ kind }: Value): boolean =>
    kinds.includes(kind);

export const javascript: Dialect = {
  recorder,
  note(condition, forced, paths, checks) {
    const ways = paths.map(({ root, steps }) => {
      const keys = steps.map((step) => ("name" in step ? JSON.stringify(step.name) : step.index));
      return `() => [${[root, ...keys].join()}]`;
    });
    const asked = checks.map(
      ({ text, reads, needsPlainData }) => `[() => (${text}), [${reads.join()}], ${needsPlainData}]`,
    );
    return `__dbg$note(() => (${condition}), ${forced}, [${ways.join()}], [${asked.join()}])`;
  },
  tests: [
    {
      holds: (value) => value,
      fails: phrase("!$1", Binding.PREFIX),
      on: truthiness({ empty: true, nan: false }),
      weight: 0.9,
    },
    { holds: compared("$1 == null"), fails: compared("$1 != null"), on: is("null", "undefined"), weight: 0.92 },
    equals("$1", "undefined", 0.88, is("undefined")),
    equals("$1", "false", 0.7, ({ kind, amount }) => kind === "boolean" && amount === 0),
    equals("typeof $1", '"string"', 0.8, is("string")),
    equals("typeof $1", '"number"', 0.78, is("number")),
    equals("typeof $1", '"function"', 0.8, is("function")),
    equals("typeof $1", '"object"', 0.76, is("object", "list", "collection", "null")),
    calls("Array.isArray", 0.82, is("list")),
    calls("Number.isNaN", 0.82, ({ kind, amount }) => kind === "number" && Number.isNaN(amount)),
    calls("Number.isFinite", 0.75, ({ kind, amount }) => kind === "number" && Number.isFinite(amount)),
    calls("Number.isInteger", 0.72, ({ kind, amount }) => kind === "number" && Number.isInteger(amount)),
  ],
  lengths: [
    [phrase("$1.length"), ["string", "list"]],
    [phrase("$1.size"), ["collection"]],
  ],
  equality: ["===", "!=="],
  harmless:
    /^(includes|startsWith|endsWith|indexOf|has|hasOwn|hasOwnProperty|test|is(Array|NaN|Finite|Integer)|trim|to(Lower|Upper)Case|char(Code)?At|slice|keys|abs)$/,
  typeTest: /^(typeof [\w$.]+ [!=]==? \S+|[\w$.]+ instanceof [\w$]+|Array\.isArray\([\w$.]+\))$/,
  isRoot: ({ text }, fileText) =>
    text === "this" || (/^this\.#\w+$/.test(text) && !fileText.includes(`get ${text.slice("this.".length)}`)),
};
