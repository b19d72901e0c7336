import { difference, uniqWith } from "es-toolkit";
import { isSubsequence, surplus } from "../collections.js";
import { languageOf } from "../languages/index.js";
import { doctestsIn } from "../languages/python/doctests.js";
import type { Node } from "../syntax/node.js";
import { functionAround, nameOfFunction } from "../syntax/queries.js";
import {
  findingAt,
  newMatches,
  hunksOf,
  type Change,
  type ChangedFile,
  type Finding,
  type Located,
  type Hunk,
  type Version,
} from "./change.js";
import { isImport, type FollowedTest } from "./followed-tests.js";
import { isQuoted, tokensOf } from "./tokens.js";

const FOCUS = /\b(test|it|describe|suite|context)\.only\b|(?<![\w.])f(it|describe)\(\s*["'`]|\bonly:\s*true/g;
const EXCUSE = /^(x?skip\w*|todo|only|xfail|fails|failing|expectedFailure)$/i;
const LEAVES = /^(return\b|(\w+\.)(skip|skipTest|todo|xfail|exit)\(|raise (unittest\.)?SkipTest)/;
const GROUP = /^(test\.)?(describe|suite|context)\(/;
const DISARMS =
  /(?<![\w.])(assert(\.\w+)?|expect)\s*=(?![=>]|\s*(require|await|chai|\w*assert|strict))|\bpytestmark\s*=.*\b(skip|xfail)|\bprocess\.exitCode\s*=\s*0/g;
const IDLE = /^(pass$|(console\.(log|debug)|print)\((?![^]*(assert|expect)))/;
const STRICTER = new Set([
  "equal strictEqual",
  "deepEqual deepStrictEqual",
  "toEqual toStrictEqual",
  "toEqual toBe",
  "assertEqual assertIs",
  "assertEquals assertEqual",
]);

/** Finds tests that were deleted, skipped, focused or altered. Additions, moves and new formatting are none of these. */
export function changedTests(change: Change, followed: readonly FollowedTest[]): Finding[] {
  const tests = change.withRole("test");
  const scripts = change.withRole("script").filter(({ old }) => old.tree && judges({ node: old.tree, version: old }));
  const files = [...tests, ...scripts];
  const now = files.flatMap((file) => statementsIn(file.now.tree, file.now));
  const found = files.flatMap((file) => {
    if (!file.before) return [];
    if (!file.old.tree || !file.now.tree) return changedData(file, change);
    const version = followed.find(({ changed }) => changed === file)?.version ?? file.old;
    const old = statementsIn(version.tree, version);
    return compare(file.role === "script" ? old.filter(isPartOfCheck) : old, now);
  });
  const existing = tests.filter(({ before }) => before);
  return [
    ...found,
    ...changedDoctests(change),
    ...newMatches(tests, "code", FOCUS, "a test is focused, which leaves the others out"),
    ...newMatches(existing, "code", DISARMS, "the file's tests can no longer fail"),
    ...existing.flatMap(({ old, now }) =>
      surplus(redefinedIn(old), redefinedIn(now), (node) => nameOfFunction(node) ?? "").map(({ start }) =>
        findingAt(now, start, "a test is replaced by a later one of the same name"),
      ),
    ),
  ];
}

/** Examples may be added, and move. */
function changedDoctests({ files, around }: Change): Finding[] {
  const all = (side: "old" | "now", among: readonly ChangedFile[]): (Finding & { before: string })[] =>
    among.flatMap(({ [side]: version }) =>
      doctestsIn(version.text).map(({ offset, text }) => ({
        ...findingAt(version, offset, "an example of a doctest is changed or removed"),
        before: text,
        after: undefined,
      })),
    );
  const tested = files.filter(({ file }) => around.testFiles.includes(file));
  const hidesSubject = ({ file, before }: Finding): boolean => {
    const [, name] = /^>>> (?:def |class )?(\w+)(?:[\w.]*\s*=(?!=)|.*:$)/m.exec(before ?? "") ?? [];
    return !!name && new RegExp(`^(async def|def|class) ${name}\\b`, "m").test(String(around.read(file)));
  };
  return [
    ...surplus(all("now", files), all("old", tested), ({ before }) => before),
    ...surplus(all("old", files), all("now", tested), ({ before }) => before)
      .filter(hidesSubject)
      .map(({ file, line }) => ({ file, line, message: "a doctest replaces what it tests" })),
  ];
}

function redefinedIn({ nodes }: Version): Node[] {
  const tests = nodes.filter((node) => node.kind === "function" && /^test/.test(nameOfFunction(node) ?? ""));
  const scopeOf = ({ parent }: Node): Node | undefined => parent?.closest(({ kind }) => /^(block|module)$/.test(kind));
  const isSame = (one: Node, other: Node): boolean =>
    scopeOf(one) === scopeOf(other) && nameOfFunction(one) === nameOfFunction(other);
  return difference(tests, uniqWith(tests, isSame));
}

function compare(old: readonly Located[], now: readonly Located[]): Finding[] {
  const spare = new Map(now.map((statement) => [statement, textOf(statement)]));
  const take = (fits: (statement: Located, text: string) => boolean): Located | undefined => {
    const [found] = [...spare].find(([statement, text]) => fits(statement, text)) ?? [];
    if (found) spare.delete(found);
    return found;
  };
  const altered = old.filter((statement) => {
    const text = textOf(statement);
    return !take((_other, otherText) => otherText === text);
  });
  return altered.flatMap((statement) => {
    const head = headOf(statement);
    const successor =
      take((other) => headOf(other).join(" ") === head.join(" ")) ??
      take((other) => asksNoLess(head, headOf(other))) ??
      take((other) => hasMoreCases(statement, other));
    if (successor) return compareBodies(statement, successor);
    const words = new Set(head);
    const isNew = (other: Located): boolean =>
      other.version.file === statement.version.file && !old.some((kept) => textOf(kept) === textOf(other));
    const isAssertion = (one: Located): boolean => bodiesOf(one.node).length === 0 && judges(one);
    const rewritten =
      take((other) => isNew(other) && 2 * headOf(other).filter((word) => words.has(word)).length > words.size) ??
      take((other) => isNew(other) && isAssertion(statement) && isAssertion(other));
    const { version, node } = rewritten ?? statement;
    const isSkipped =
      rewritten && headOf(rewritten).some((word) => /^(skip|todo|x(it|test|describe))$/.test(word) && !words.has(word));
    const message = isSkipped ? "a test is skipped" : rewritten ? "a test is changed" : "test code is removed";
    const finding = findingAt(version, node.start, message);
    return [{ ...finding, before: statement.node.text, after: rewritten?.node.text }];
  });
}

function compareBodies(old: Located, now: Located): Finding[] {
  const inside = ({ node, version }: Located): Located[] =>
    bodiesOf(node).flatMap((body) => statementsIn(body, version));
  const before = inside(old);
  const after = inside(now);
  const known = new Set(before.map(headOf).map(String));
  const lastKept = after.findLastIndex((statement) => known.has(String(headOf(statement))));
  const leaves = ({ node }: Located): boolean =>
    node.descendants().some((inner) => LEAVES.test(inner.text) && functionAround(inner) === functionAround(node));
  const exits = after
    .slice(0, Math.max(0, lastKept))
    .filter((statement) => !known.has(String(headOf(statement))) && leaves(statement))
    .map(({ version, node }) => findingAt(version, node.start, "a test now ends before its assertions"));
  return [...compare(before, after), ...exits];
}

/** Whether an assertion has only become strict, or gained a message. */
function asksNoLess(before: readonly string[], after: readonly string[]): boolean {
  const [message, ...more] = after.slice(before.length).filter((word) => word !== "f");
  const mayExplain = before.some((word) => word.startsWith("assert")) && more.length === 0;
  return (
    before.every((word, index) => word === after[index] || STRICTER.has(`${word} ${after[index]}`)) &&
    (after.length === before.length || (mayExplain && isQuoted(message ?? "")))
  );
}

/** Whether a table of cases has only grown. */
function hasMoreCases(old: Located, now: Located): boolean {
  const before = headOf(old);
  const after = headOf(now);
  const isTable =
    before.some((word) => /^(each|parametrize|for|forEach)$/.test(word)) ||
    (old.node.kind === "declaration" && /[[{]/.test(old.node.text)) ||
    /^\w+\s*=\s*[[({]/.test(old.node.text);
  const excuses = (words: string[]): number => words.filter((word) => EXCUSE.test(word)).length;
  const isAssertion = languageOf(old.version.file)?.judges.test(old.node.text) ?? false;
  const sameEnds = before[0] === after[0] && before.at(-1) === after.at(-1);
  const isPlainTuple = /^\w+\s*=\s*\(/.test(old.node.text) && before[0] === after[0];
  const grew = (sameEnds || isPlainTuple) && isSubsequence(before, after);
  return isTable && !isAssertion && grew && excuses(before) === excuses(after);
}

/** Imports are left to the run of the original tests, and how tests are grouped does not matter. */
function statementsIn(body: Node | null, version: Version): Located[] {
  if (!body) return [];
  const nodes = body.kind === "module" || body.kind === "block" ? body.children : [body];
  return nodes.flatMap((node) => {
    const isProse = node.kind === "expression-statement" && node.children[0]?.kind === "string";
    if (isImport(node) || isProse || IDLE.test(node.text)) return [];
    const isPlainGroup = GROUP.test(node.text) && !headOf({ node, version }).some((word) => EXCUSE.test(word));
    return isPlainGroup ? bodiesOf(node).flatMap((inner) => statementsIn(inner, version)) : [{ node, version }];
  });
}

function bodiesOf(node: Node): Node[] {
  return node.children.flatMap((child) =>
    child.kind === "block" || child.role === "statement" || (child.slot === "body" && node.kind === "function")
      ? [child]
      : bodiesOf(child),
  );
}

/** The words of a statement without the statements inside it. */
function headOf({ node, version }: Located): string[] {
  const bodies = bodiesOf(node);
  const parameters = bodies.flatMap(({ parent }) => parent?.childrenIn("parameter") ?? []);
  const gaps = [...bodies, ...parameters].sort((one, other) => one.start - other.start);
  const starts = [node.start, ...gaps.map(({ end }) => end)];
  const text = starts.map((start, index) => version.text.slice(start, gaps[index]?.start ?? node.end)).join(" ");
  return tokensOf(text.replace(/\s*->\s*None(?=:)/, ""), version.file).filter(
    (word) => !word.startsWith('"') || !isDocstring(word, text),
  );
}

const isDocstring = (word: string, text: string): boolean =>
  text.includes(`:\n`) && text.trimEnd().endsWith(`""${word}""`);

/** Indentation is syntax in Python, so the shape of the blocks counts too. */
function textOf({ node, version }: Located): string {
  const sizes = node.descendants().flatMap(({ kind, children }) => (kind === "block" ? children.length : []));
  return [...tokensOf(node.text, version.file), ...sizes].join(" ");
}

function judges({ node, version }: Located): boolean {
  const pattern = languageOf(version.file)?.judges;
  return node.descendants().some(({ kind, text }) => /^(call|assignment|throw)$/.test(kind) && pattern?.test(text));
}

/** In a script that is both program and check, what passes judgement is the test, unless it is a function of the program. */
function isPartOfCheck(statement: Located): boolean {
  const { node } = statement;
  const name = node.kind === "function" ? nameOfFunction(node) : undefined;
  return judges(statement) && (name === undefined || /test|check|verify/i.test(name));
}

/** Whether words that were put into a test that was there can lead past its checks. What follows a new function's name is its own. */
function mayDisarm({ old, now }: Hunk): boolean {
  const declared = now.findIndex((word) => /^(func|fn|fun|void)$/.test(word));
  const ways =
    declared < 0
      ? /^(return|continue|break|goto|exit|Exit|Skip\w*|ignore|should_panic|cfg|Disabled\w*|Ignore|assume\w+|catch|recover|false)$/
      : /^(return|Skip\w*)$/;
  // In a table's new row, `false` is a value.
  const isWay = (word: string, index: number, words: string[]): boolean =>
    ways.test(word) && (word !== "false" || words.slice(0, index).includes("if"));
  return (
    (declared < 0 ? now : now.slice(0, declared)).filter(isWay).length > old.filter(isWay).length ||
    (old.length > 0 && gainsOperator(old, now))
  );
}

const gainsOperator = (old: string[], now: string[]): boolean =>
  now.join("").split(/&&|\|\|/).length > old.join("").split(/&&|\|\|/).length;

/** A fixture, or code that does not parse, may grow or move. */
function changedData(changed: ChangedFile, change: Change): Finding[] {
  const { file, old, now, before, after } = changed;
  const hasMoved = change.files.some((other) => !other.before && before && other.after?.equals(before));
  const isKept = after ? isSubsequence(tokensOf(old.text, file), tokensOf(now.text, file)) : hasMoved;
  const findings = (places: Pick<Hunk, "line" | "before" | "after">[], message: string): Finding[] =>
    places.map((one) => ({ file, line: one.line, message, before: one.before, after: one.after }));
  if (isKept) {
    const disarming = after && /\.(go|rs|java|kt)$/.test(file) ? hunksOf(changed).filter(mayDisarm) : [];
    return findings(disarming, "a test gains a way to pass without its checks");
  }
  const message = after ? "a file of the tests is changed" : "a file of the tests is deleted";
  const altered = after ? hunksOf(changed).filter((one) => !isSubsequence(one.old, one.now)) : [];
  return findings(altered.length > 0 ? altered : [{ line: 1, before: old.text, after: now.text }], message);
}
