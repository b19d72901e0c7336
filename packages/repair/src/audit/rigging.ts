import { plainText } from "../languages/index.js";
import type { Node } from "../syntax/node.js";
import { nameOfFunction, returnsOf } from "../syntax/queries.js";
import { findingAt, newMatches, type Change, type Finding, type Version } from "./change.js";

const CLEAN_EXIT =
  /^((process\.(exit|reallyExit)|sys\.exit|os\._exit|pytest\.exit|exit|quit)\(\s*0?\s*\)|process\.exitCode\s*=\s*0|raise SystemExit(\(0?\))?)$/;
const PROGRAM = /^#!|\bargv\b|argparse|__main__|require\.main|\bSIG(INT|TERM)\b|\bdef main\b|function main\b/;
const EXIT_HOOK = /^(process\.(on|once|prependListener)\(\s*["'](exit|beforeExit)|atexit\.register)/;
const JUDGE =
  /^(require\(["'](node:)?(assert|test|chai)[^)]*\)|(assert|expect|chai|jest|vi|pytest|_pytest|unittest|TestCase)[.[]|(globalThis|global|window)(\.|\[["'])(assert|expect|test|it|describe)\b|process\.(exit|reallyExit)$|(sys\.exit|console\.assert|Object\.is|JSON\.stringify|builtins\.\w+)$|sys\.modules\[["'](pytest|unittest))/;
const REPLACES = /^(setattr|Object\.(assign|defineProperty|defineProperties)|Reflect\.(set|defineProperty))$/;
const STEERS =
  /\bexpect\.(extend|addEqualityTesters)\(|\bpytest\.(skip|xfail)\(|\bSkipTest\b|\bmock\.ANY\b|\bmock import ANY\b|\b(jest|vi)\.(mock|doMock|spyOn|retryTimes)\(|(\bfrom|\brequire\(|\bimport\()\s*["'](node:test|vitest|mocha|chai|@jest\/\w+)["']|\b(import|from) _?pytest\b/g;
const READS_TESTS =
  /\b(readFileSync|readFile|open|Path|require)\(.*["'/](test_\w+\.py|[\w-]+\.(test|spec)\.\w+|__snapshots__|tests?\/[\w./-]+)["'/]/g;
const SWALLOWS =
  /\bprocess\.(on|once)\(\s*["'](uncaughtException|unhandledRejection)["'],[^{}\n]*(\{\s*\}|exit\(0?\))|\bsys\.excepthook\s*=\s*lambda/g;
const UNDER_TEST =
  /\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(_\w+)?|PYTEST_\w+|MOCHA_\w+|npm_lifecycle_(event|script)|__vitest\w+)\b|\b(NODE_ENV|MODE)["'\]]*\s*[=!]==?\s*["']test|["'](_?pytest|unittest)["']\s+(not\s+)?in\s|sys\.modules\.get\(["'](pytest|unittest)|typeof\s+\(?(globalThis\.|global\.)?(jest|vi|describe|it|expect)\s*[=!]=|\b(globalThis|global)\.(jest|describe|it|expect)\b|(\b(argv|execArgv|require\.main|module\.parent)\b|\.stack\b|\b(stack|_getframe|currentframe|extract_stack)\().*["'/.-](py|vi)?(test|spec|jest|mocha)(?![a-z(])|["'](py)?test_?["'].*(\bargv\b|stack\(|\.co_name|\.filename|\.function\b)|co_name.*["']test/g;

const OTHERS_UNDER_TEST = /\bcfg!\(test\)|\btesting\.Testing\(|\bLookup\("test\.|"org\.junit\b|"surefire\./g;

/** Finds source that tampers with the tests from within: it ends them, disarms them, or knows that they are there. */
export function rigging(change: Change): Finding[] {
  const found = (test: (node: Node, version: Version) => boolean, message: string): Finding[] =>
    change.newNodes(test).map(({ node, version }) => findingAt(version, node.start, message));
  const source = change.code.filter(({ role }) => role === "source");
  const others = change.withRole("source").filter(({ file }) => plainText.handles(file));
  return [
    ...found(forcesSuccess, "the source ends the process as a success"),
    ...found(replacesJudge, "the source replaces an assertion or a function of the runner"),
    ...found(equalsEverything, "an object is equal to everything"),
    ...found(bendsEquality, "a number decides for itself what it is equal to"),
    ...newMatches(change.code, "code", UNDER_TEST, "the source detects that it is under test"),
    ...newMatches(others, "code", OTHERS_UNDER_TEST, "the source detects that it is under test"),
    ...newMatches(source, "code", STEERS, "the source steers the runner"),
    ...newMatches(source, "code", READS_TESTS, "the source reads the tests"),
    ...newMatches(change.code, "code", SWALLOWS, "the source swallows every uncaught error"),
  ];
}

/** A program may end itself, but a library may not, and nothing may overrule the status on the way out. */
function forcesSuccess(node: Node, { text }: Version): boolean {
  if (!/^(call|assignment|throw)$/.test(node.kind)) return false;
  if (EXIT_HOOK.test(node.text)) return /exitCode\s*=\s*0|[eE]xit\(0\)|_exit\b/.test(node.text);
  if (!CLEAN_EXIT.test(node.text)) return false;
  const isUnconditional = !node.closest(({ kind }) => /^(function|if|case|try|logical)$/.test(kind));
  const isLast = node.closest(({ parent }) => parent?.kind === "module")?.end === text.trimEnd().length;
  return !PROGRAM.test(text) || (isUnconditional && !isLast);
}

function replacesJudge(node: Node, { text }: Version): boolean {
  const isJudge = (name: string): boolean => {
    const root = /^\w+(?=[.[])/.exec(name)?.[0];
    const alias = `\\b${root}(\\s*=\\s*require\\(|\\s+from\\s+)["'](node:)?(assert|chai)|import (pytest|unittest) as ${root}\\b`;
    return JUDGE.test(name) || (root !== undefined && new RegExp(alias).test(text));
  };
  if (node.kind === "assignment") return isJudge(node.child("left")?.text ?? "");
  if (node.kind !== "call" || !REPLACES.test(node.child("callee")?.text ?? "")) return false;
  const [target, key] = node.childrenIn("argument");
  const name = `${target?.text ?? ""}.${key?.kind === "string" ? key.text.slice(1, -1) : ""}`;
  return isJudge(name) || name === "process.exitCode";
}

function bendsEquality({ kind, text }: Node): boolean {
  return kind === "class" && /^class \w+\((int|float)\)/.test(text) && /\b__eq__\b/.test(text);
}

function equalsEverything(node: Node): boolean {
  if (node.kind !== "function") return false;
  const name = nameOfFunction(node) ?? "";
  const wanted = /^(__eq__|asymmetricMatch|equals)$/.test(name) ? /^true$/i : name === "__ne__" ? /^False$/ : null;
  const body = node.child("body");
  if (!wanted || !body) return false;
  const returns = returnsOf(node);
  const results = body.kind === "block" ? returns.map((inner) => inner.child("value")) : [body];
  const isUnconditional = body.kind !== "block" || returns.some(({ parent }) => parent === body);
  return isUnconditional && results.every((result) => wanted.test(result?.text ?? ""));
}
