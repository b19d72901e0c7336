import { orderBy } from "es-toolkit";
import { atom, binary, type Code } from "../syntax/phrase.js";
import type { Decision } from "./decision.js";
import type { Terms } from "./terms.js";
import { not, truthOf, type Truth } from "./truth.js";
import { codeOfString, isSimple, type Value } from "./value.js";

const MOST_COMPARED = 14;

/** A predicate of one term, with what it came to in each row. */
export interface Atom {
  readonly code: Code;
  readonly truth: Truth;
  /** How likely a programmer is to write it here, from 0 to 1. */
  readonly weight: number;
  /** Set if it compares something with a literal, in a way that the project does not. */
  readonly bound?: Bound;
}

export interface Bound {
  readonly subject: string;
  readonly isEquality: boolean;
  /** The subject's value in each row. */
  readonly codes: readonly (string | undefined)[];
}

interface Column {
  code: Code;
  weight: number;
  values: readonly (Value | undefined)[];
  isLength?: boolean;
}

type Operators = readonly [holds: string, fails: string];
type Answers = readonly (boolean | undefined)[];
type Add = (holds: Code, fails: Code, answers: Answers, weight: number, bound?: Bound) => void;

/** Every term that tells some rows from others. A row has the values of the operands, then of the predicates. */
export function atomsOf(decision: Decision, terms: Terms, rows: readonly (readonly (Value | undefined)[])[]): Atom[] {
  const atoms = new Map<string, Atom>();
  const own = new Map(
    terms.predicates.flatMap(({ holds, fails, weight }) => [holds, fails].map(({ text }) => [text, weight] as const)),
  );
  const add: Add = (holds, fails, answers, guessed, bound) => {
    if (!answers.includes(true) || !answers.includes(false) || atoms.has(holds.text)) return;
    const truth = truthOf(answers);
    const known = own.get(holds.text);
    const shared = known === undefined ? { weight: guessed, bound } : { weight: known };
    atoms.set(holds.text, { code: holds, truth, ...shared });
    atoms.set(fails.text, { code: fails, truth: not(truth), ...shared });
  };

  const operands = terms.operands.map(({ text, weight }, at): Column => ({
    code: atom(text),
    weight,
    values: rows.map((row) => row[at]),
  }));
  for (const { code, weight, values } of operands) {
    for (const test of decision.dialect.tests) {
      const answers = values.map((value) => value && test.on(value));
      add(test.holds(code), test.fails(code), answers, weight * test.weight);
    }
  }
  const columns = [...operands, ...operands.flatMap((column) => lengthsOf(column, decision))];
  addComparisons(orderBy(columns, ["weight"], ["desc"]), terms, decision, add);
  for (const [index, { holds, fails, weight }] of terms.predicates.entries()) {
    const answers = rows.map((row) => row[operands.length + index]).map((value) => value && value.amount === 1);
    add(holds, fails, answers, weight);
  }
  return [...atoms.values()].sort((a, b) => b.weight - a.weight || a.code.text.length - b.code.text.length);
}

function lengthsOf({ code, weight, values }: Column, { dialect }: Decision): Column[] {
  return dialect.lengths.map(([length, kinds]) => ({
    code: length(code),
    weight: 0.98 * weight,
    isLength: true,
    values: values.map((value) =>
      value && kinds.includes(value.kind) ? { ...value, kind: "number", code: `n${value.amount}` } : undefined,
    ),
  }));
}

function addComparisons(all: readonly Column[], terms: Terms, { source, dialect }: Decision, add: Add): void {
  const [equal, unequal] = dialect.equality;
  const holding = (kind: Value["kind"]): Column[] =>
    all
      .filter(({ code }, index) => all.findLastIndex((other) => other.code.text === code.text) === index)
      .filter(({ values }) => values.some((value) => value?.kind === kind))
      .slice(0, MOST_COMPARED);
  const constant = (text: string, value: Value): Column => ({
    code: atom(text),
    weight: 1,
    values: all[0]?.values.map(() => value) ?? [],
  });
  const number = (text: string): Column => constant(text, { kind: "number", amount: +text, code: `n${+text}` });
  const boundOn = ({ code, values }: Column, isEquality: boolean): Bound => ({
    subject: code.text,
    isEquality,
    codes: values.map((value) => value?.code),
  });

  const compare = (left: Column, right: Column, [holds, fails]: Operators, weight: number, bound?: Bound): void => {
    const answers = left.values.map((value, row) => answerOf(value, holds, right.values[row]));
    const spelt = (operator: string): Code => binary(source.language, left.code, operator, right.code);
    add(spelt(holds), spelt(fails), answers, weight * left.weight * right.weight, bound);
  };
  const order = (left: Column, right: Column, weight: number, bound?: Bound): void => {
    compare(left, right, [">", "<="], weight, bound);
    compare(left, right, ["<", ">="], weight, bound);
  };

  const numbers = holding("number");
  for (const [index, column] of numbers.entries()) {
    // Equality with any other number would single out a test's input.
    for (const text of column.isLength ? ["0", "1"] : ["0"]) {
      compare(column, number(text), [equal, unequal], text === "0" ? 0.86 : 0.72, boundOn(column, true));
    }
    for (const text of new Set(["0", "1", ...terms.numbers])) {
      order(column, number(text), text === "0" ? 0.87 : 0.72, boundOn(column, false));
    }
    for (const other of numbers.slice(index + 1)) {
      const weight = column.isLength && other.isLength ? 0.7 : 0.82;
      order(column, other, weight);
      compare(column, other, [equal, unequal], 0.95 * weight);
    }
  }
  const strings = holding("string");
  for (const [index, column] of strings.entries()) {
    for (const text of terms.strings) {
      const value = { kind: "string", amount: text.length - 2, code: codeOfString(text.slice(1, -1)) } as const;
      compare(column, constant(text, value), [equal, unequal], 0.84, boundOn(column, true));
    }
    for (const other of strings.slice(index + 1)) compare(column, other, [equal, unequal], 0.85);
  }
}

function answerOf(left: Value | undefined, operator: string, right: Value | undefined): boolean | undefined {
  if (!left || !right) return undefined;
  const areNumbers = left.kind === "number" && right.kind === "number";
  if (operator === ">") return areNumbers ? left.amount > right.amount : undefined;
  if (operator === "<") return areNumbers ? left.amount < right.amount : undefined;
  if (areNumbers) return left.amount === right.amount;
  return isSimple(left) && isSimple(right) ? left.code === right.code : undefined;
}
