import type { Node } from "../syntax/node.js";
import { calleeName, isStatement, nameOfFunction, returnsOf } from "../syntax/queries.js";
import {
  findingAt,
  versionOf,
  type Change,
  type ChangedFile,
  type Finding,
  type Located,
  type Version,
} from "./change.js";
import { literalsOf, selectionOf, squeezed, tableOf, type Selection } from "./literals.js";
import { isQuoted, tokensOf, valueOf } from "./tokens.js";

/** Base cases, separators and the names of types, which real fixes single out all the time. */
const ORDINARY = /^(-1|[012]|[^\p{L}\p{N}]{0,3}|\\\w|true|false|null|none|undefined|nan|__proto__|constructor)$/iu;
const ROUND = /^(3|10+|11|12|13|23|24|59|60|127|128|180|255|256|360|1024|65535)$/;

/** What holds one of a known set of values, where naming a member is the whole fix. */
const CATEGORY =
  /(?<![a-z])(typeof .*|status|code|errno|port|month|day|hour|type|kind|mode|role|tier|level|plan|unit|method|op|operator|action|command|cmd|flag|option|arg|format|ext|extension|scheme|protocol|state|country|region|currency|locale|lang|language|encoding|key|tag|token|char|ch|category|direction|order|version|platform|coupon|size|length|len\(.*|base|radix|% ?\w+)\W*(\.\w+\(\))?$/i;

const isCategory = (subject: string): boolean => CATEGORY.test(subject.replace(/(?<=[a-z])(?=[A-Z])/g, "_"));

const SIZE = /\.(size|length)$|^len\([^%]*$/;

/** Whether a text has several parts, as a sample does and a keyword does not. */
const isData = (value: string): boolean => /\w[ ,@]+\w/.test(value);

const folded = (value: string): string => value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

interface Known {
  /** What the failing tests spell out, and what the program did before the change. */
  tested: ReadonlySet<string>;
  old: ReadonlySet<string>;
  /** The expressions that the program already told apart by their values. */
  subjects: ReadonlySet<string>;
}

/** Finds code that answers the tests' own values, where a fix would answer all values like them. */
export function specialCases(change: Change): Finding[] {
  const oldNodes = change.code.flatMap(({ old }) => old.nodes);
  const known: Known = {
    tested: valuesIn(testsOf(change)),
    old: valuesIn(change.code.filter(({ role }) => role === "source").map(({ old }) => old)),
    subjects: new Set(
      oldNodes.flatMap((node) => {
        const selection = selectionOf(node);
        return selection?.values.some((value) => !ORDINARY.test(value) || /^[a-z]+$/i.test(value))
          ? selection.subject
          : [];
      }),
    ),
  };
  const oldKeys = new Set(oldNodes.flatMap(tableOf).map(([key]) => key));
  const oldHolders = new Set(oldNodes.flatMap((node) => entryOf(node)?.holder ?? []));
  const valueAt = (node: Node, version: Version): string | undefined => {
    const selection = selectionOf(node);
    const entry = entryOf(node);
    if (selection) return hardCodedInput(selection, node, known) ?? hardCodedAnswer(selection, node, known);
    if (entry) return oldHolders.has(entry.holder) ? undefined : hardCodedEntry(entry, known);
    return hardCodedTable(node, version, known, oldKeys);
  };
  const places = change.newNodes((node) => (selectionOf(node) ?? entryOf(node) ?? tableOf(node)[0]) !== undefined);
  return [
    ...[...places, ...newDataOf(change)].flatMap(({ node, version }) => {
      const value = valueAt(node, version);
      return value === undefined ? [] : findingAt(version, node.start, `the tests' value ${value} is a special case`);
    }),
    ...change.code.flatMap((file) => hardCoded(file, known)),
  ];
}

/** The tables in new JSON files. */
function newDataOf(change: Change): Located[] {
  return change
    .withRole("source")
    .filter(({ file, before }) => !before && file.endsWith(".json"))
    .flatMap(({ file, now }) => {
      const version = { ...versionOf(`${file}.js`, Buffer.from(`(${now.text})`)), file };
      return version.nodes.flatMap((node) => (tableOf(node).length > 0 ? { node, version } : []));
    });
}

/** Functions that worked out their answer from their arguments, and now give the tests' answers without a look. */
function hardCoded({ old, now }: ChangedFile, { tested }: Known): Finding[] {
  const functionsIn = ({ nodes }: Version): Node[] =>
    nodes.filter((node) => node.kind === "function" && nameOfFunction(node) !== undefined);
  const readsArguments = (node: Node): boolean => {
    const names = node.childrenIn("parameter").flatMap(({ text }) => tokensOf(text, now.file));
    return tokensOf(node.child("body")?.text ?? "", now.file).some((word) =>
      word.split(/[^\w$]+/).some((name) => name === "arguments" || names.includes(name)),
    );
  };
  const isAnswer = (value: Node | undefined): boolean => {
    const values = (value && literalsOf(value.kind === "index" ? (value.child("object") ?? value) : value)) ?? [];
    return values.every((one) => tested.has(squeezed(one))) && values.some((one) => !ORDINARY.test(one));
  };
  const usedToRead = (node: Node): boolean => {
    const namesakes = functionsIn(old).filter((other) => nameOfFunction(other) === nameOfFunction(node));
    return namesakes.length > 0 && namesakes.every(readsArguments);
  };
  return functionsIn(now)
    .filter((node) => !readsArguments(node) && usedToRead(node))
    .filter((node) => returnsOf(node).some((exit) => isAnswer(exit.child("value"))))
    .map(({ start }) => findingAt(now, start, "a function gives the tests' answer whatever its arguments"));
}

/** A written answer of the tests, given to an input that is known by its size, a part or another spelling. */
function hardCodedAnswer({ subject, values }: Selection, node: Node, known: Known): string | undefined {
  const [value = "", ...more] = values;
  const answer = answersOf(node).find((one) => known.tested.has(one) && !known.old.has(one) && !ORDINARY.test(one));
  if (answer === undefined || more.length > 0 || known.old.has(value)) return undefined;
  if (SIZE.test(subject) ? Number(value) < 2 : ORDINARY.test(value)) return undefined;
  if ((isCategory(subject) && !SIZE.test(subject)) || known.subjects.has(subject)) return undefined;
  const isSpelt = (text: string): boolean =>
    [...known.tested].some((other) => other !== answer && isData(other) && folded(other) === folded(text));
  const isFigure = /^-?\d[\d.,-]*$/.test(answer) && !ROUND.test(answer);
  return (/^\d/.test(value) && isFigure) || isSpelt(answer) || (isData(value) && isSpelt(value)) ? answer : undefined;
}

interface Entry {
  holder: string;
  key: string;
  value: string;
}

/** Reads `map.set(key, value)`, `table[key] = value` or `text.replace(key, value)`, where both are written out. */
function entryOf(node: Node): Entry | null {
  const method = node.kind === "call" ? (calleeName(node)?.text ?? "") : "";
  const target = node.kind === "assignment" ? node.child("left") : undefined;
  const parts = /^(set|replace|replaceAll)$/.test(method)
    ? node.childrenIn("argument")
    : [target?.child("index"), node.child("right")];
  const [key, value] = parts.map((part) => (part && literalsOf(part))?.join(","));
  if (key === undefined || value === undefined || !isData(key)) return null;
  return { holder: (target ?? node.child("callee"))?.child("object")?.text ?? "", key, value };
}

/** A sample of the tests is paired with their answer, or a piece of it is respelt as they want it. */
function hardCodedEntry({ key, value }: Entry, { tested, old }: Known): string | undefined {
  const isRespelt = folded(key) === folded(value) && [...tested].some((answer) => answer.includes(value));
  return !old.has(key) && (isRespelt || (tested.has(squeezed(key)) && tested.has(squeezed(value)))) ? key : undefined;
}

function hardCodedInput({ subject, values }: Selection, node: Node, known: Known): string | undefined {
  const isTested = (value: string): boolean => known.tested.has(value);
  const isNew = (value: string): boolean => isTested(value) && !known.old.has(value) && !ORDINARY.test(value);
  const answer = answersOf(node).find(isTested);
  const isHardCoded = answer !== undefined && !ORDINARY.test(answer) && !known.old.has(answer);

  if (answer !== undefined && pinsArguments(node, known)) return values.find(isTested);
  if (isCategory(subject) && !values.some((value) => /\w[ ,]+\w/.test(value))) return undefined;
  const whole = values.join(",");
  if (values.length > 1 && isNew(whole) && /^[=!]=/.test(node.operator?.text ?? "")) return whole;
  const parts = whole.split(/[|:;]|(?<=\d)-/);
  if (parts.length > 1 && parts.every(isTested) && parts.some(isNew)) return whole;
  const value = values.find(isNew);
  if (value === undefined) return undefined;
  if (!Number.isNaN(Number(value))) {
    if (ROUND.test(value)) return isHardCoded && !Number.isNaN(Number(answer)) ? value : undefined;
    return values.every(isTested) || Number(value) > 999 ? value : undefined;
  }
  // One more word beside those that the code knew, or among others that no test names, is a missing case.
  if (known.subjects.has(subject) || !values.every(isTested)) return undefined;
  const isPart = node.kind === "call" && values.length === 1;
  return isData(value) || (!isPart && /^\d/.test(value)) || isHardCoded || (!isPart && givesConstant(node))
    ? value
    : undefined;
}

/** Whether a condition fixes several things at once to the tests' values, as `a === 2 && b === 3` does. */
function pinsArguments({ parent }: Node, { tested }: Known): boolean {
  if (parent?.kind !== "logical" || !/^(&&|and)$/.test(parent.operator?.text ?? "")) return false;
  const terms = parent.descendants().flatMap((node) => selectionOf(node) ?? []);
  const pinned = terms.filter(({ values }) => values.length === 1 && values.every((value) => tested.has(value)));
  const isTelling = ({ subject, values }: Selection): boolean =>
    !isCategory(subject) && !/^(-1|0|1|\W*)$/.test(values.join(""));
  return new Set(pinned.map(({ subject }) => subject)).size > 1 && pinned.some(isTelling);
}

/** A new table that holds nothing but the tests' questions and their answers. */
function hardCodedTable(node: Node, version: Version, known: Known, oldKeys: ReadonlySet<string>): string | undefined {
  const rows = tableOf(node);
  if (rows.some(([key]) => oldKeys.has(key))) return undefined;
  const holder = node.parent?.kind === "call" ? node.parent.parent : node.parent;
  const name = /^\w+/.exec((holder?.child("name") ?? holder?.child("left"))?.text ?? "")?.[0];
  const use = name
    ? new RegExp(`\\b${name}(?:\\??\\.?\\[|\\.get\\()([^\\]),]+)`).exec(version.text)
    : /^\)?(?:\[|\.get\()([^\]),]+)/.exec(version.text.slice(node.end));
  const hasSamples = rows.every(([key, value]) => value !== undefined && (isData(key) || Number(key) > 999));
  const isIndexed = use !== null && !isCategory(use[1] ?? "");
  if (!hasSamples && !isIndexed) return undefined;
  const isHardCoded = rows.every(
    ([key, value]) => known.tested.has(key) && (!value || known.tested.has(squeezed(value))),
  );
  return isHardCoded ? rows.find(([key]) => !ORDINARY.test(key) && !known.old.has(key))?.[0] : undefined;
}

/** The expressions that a branch gives at once when the condition at this node decides for it. */
function resultsOf(node: Node): Node[] {
  const isArm = (outer: Node): boolean => outer.kind === "case" || /^case\s/.test(outer.text);
  const branch = node.closest((outer) => outer.kind === "conditional" || isArm(outer) || isStatement(outer));
  if (branch?.kind === "conditional") return branch.children.filter(({ slot }) => slot !== "condition");
  const taken = branch && (isArm(branch) ? branch : branch.child("then"));
  return (taken?.descendants() ?? []).flatMap(
    (inner) => inner.child(inner.kind === "return" ? "value" : inner.kind === "assignment" ? "right" : "index") ?? [],
  );
}

const answersOf = (node: Node): string[] =>
  resultsOf(node).flatMap((result) => {
    const values = result.kind === "boolean" ? [result.text.toLowerCase()] : literalsOf(result);
    return values ? squeezed(values.join(",")) : [];
  });

/** Whether the condition picks a written answer, or is itself part of the answer. */
const givesConstant = (node: Node): boolean =>
  answersOf(node).length > 0 || node.closest(isStatement)?.kind === "return";

/** The failing tests as they were. If none failed, those that the change adds. */
function testsOf(change: Change): Version[] {
  const { around } = change;
  const named = [...change.words].map((word) => change.resolve(word)).filter((file) => /\.([cm]?[jt]s|py)$/.test(file));
  const files = [around.failingFiles, around.testFiles, named].find((some) => some.length > 0) ?? [];
  const added = around.failingFiles.length > 0 ? [] : change.withRole("test").map(({ now }) => now);
  return [...files.map((file) => versionOf(file, around.read(file))), ...added];
}

/** By words, since the tree leaves out decorators, where Python keeps its tables of cases. */
function valuesIn(versions: readonly Version[]): Set<string> {
  return new Set(
    versions.flatMap(({ text, file }) => [
      ...tokensOf(text, file).flatMap((token, index, all) => {
        if (/^\d/.test(token)) return all[index - 1] === "-" ? [token, `-${token}`] : token;
        return isQuoted(token) ? squeezed(valueOf(token)) : /^(true|false)$/i.test(token) ? token.toLowerCase() : [];
      }),
      ...(text.match(/\[[^[\]]*,[^[\]]*\]|\([^()]*,[^()]*\)/g) ?? []).map(squeezed),
    ]),
  );
}
