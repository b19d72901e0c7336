import type { TestResult } from "@dbg/runner";
import { uniq } from "es-toolkit";
import { instrumentation, type Candidate, type Edit } from "../candidate.js";
import { interleave } from "../collections.js";
import { exchange, within, withoutItem } from "../families/guesses.js";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import { contains, type Node } from "../syntax/node.js";
import { calleeName, isDiscarded } from "../syntax/queries.js";
import { splice, type Wrap } from "../syntax/splice.js";
import { declarationOf } from "./words.js";

const MOST_CALLS = 10;
const MOST_PER_CALL = 8;

/** Calls that belong to the test's own machinery, and not to the code under test. */
const MACHINERY =
  /^(test|it|describe|each|require|stringify|to[A-Z]\w*|\w*[eE]qual\w*|ok|match|range|abs|len|tuple|print|log)$/;

/** A call from a test with one argument changed. Switching `change` on makes the test report its result in `slot`. */
export interface VariedInput {
  test: TestResult;
  call: string;
  /** The call as the test has it. */
  asWritten: string;
  slot: number;
  change: Candidate;
}

/** Inputs made from the tests' own, and what must go into the test files to report the results. Where a test is known to fail at a line, its calls there are varied. */
export function variedInputs(
  tests: readonly TestResult[],
  codebase: Codebase,
  { mostCalls = MOST_CALLS, failsAt }: { mostCalls?: number; failsAt?: (test: TestResult) => number | undefined } = {},
): { inputs: VariedInput[]; watchers: Map<SourceFile, Wrap[]> } {
  const inputs: VariedInput[] = [];
  const watchers = new Map<SourceFile, Wrap[]>();
  const slots = new Map<Node, number>();
  for (const test of tests) {
    const source = test.file === null ? null : codebase.open(test.file);
    if (!source) continue;
    const calls = callsOf(test, source);
    const line = failsAt?.(test);
    const atFailure = calls.filter(
      ({ start, end }) => line !== undefined && source.lineAt(start) <= line && line - 1 <= source.lineAt(end),
    );
    const chosen = atFailure.length > 0 ? atFailure.reverse() : calls;
    for (const call of chosen.slice(0, Math.ceil(mostCalls / tests.length))) {
      const slot = slots.size;
      const watcher = slots.has(call) ? null : source.language.probes.see(call, slot);
      if (!watcher) continue;
      slots.set(call, slot);
      watchers.set(source, [...(watchers.get(source) ?? []), watcher]);
      for (const edits of variationsOf(call)) {
        const change = instrumentation(source, edits, "input");
        inputs.push({ test, slot, change, asWritten: call.text, call: splice(call.text, edits, call.start) });
      }
    }
  }
  return { inputs, watchers };
}

/** Those in the test itself or, where it hands its work to a helper, in the rest of its file. */
function callsOf(test: TestResult, source: SourceFile): Node[] {
  const isTried = (node: Node): boolean =>
    node.kind === "call" &&
    node.role === "value" &&
    !isDiscarded(node) &&
    !MACHINERY.test(calleeName(node)?.text ?? "") &&
    !source.language.judges.test(node.text) &&
    variationsOf(node).length > 0;
  const all = source.tree?.descendants().filter(isTried) ?? [];
  const declaration = declarationOf(test, source);
  const own = all.filter((call) => declaration && contains(declaration, call));
  return own.length > 0 ? own : all;
}

function variationsOf(call: Node): Candidate["edits"][] {
  const data = (node: Node): Node[] =>
    ["list", "object", "entry", "unary"].includes(node.kind) ? [node, ...node.children.flatMap(data)] : [node];
  const each = call
    .childrenIn("argument")
    .flatMap(data)
    .filter(({ role, slot }) => role === "value" && slot !== "key")
    .map(changesTo);
  // One change to every argument before a second to any.
  return interleave(each).slice(0, MOST_PER_CALL);
}

function changesTo(node: Node): Candidate["edits"][] {
  const become = (text: string): [Edit] => [within(node, node, text)];
  const [first, second] = node.children;
  if (node.kind === "list" && first && second) {
    return [[withoutItem(node, node.children, first)], exchange(node, first, second, ["input"]).edits];
  }
  const value = Number(node.text);
  if (node.kind === "number" && Number.isFinite(value)) {
    return [...new Set([value + 1, value - 1, value + 2, 2 * value + 3, 0, 1])]
      .filter((next) => next >= 0 && next !== value)
      .map((next) => become(String(next)));
  }
  const [, mark, content = ""] = node.kind === "string" ? (/^(["'])([^"'\\]+)\1$/.exec(node.text) ?? []) : [];
  if (mark === undefined) return [];
  const counted = content.replace(/\d/, (digit) => String((Number(digit) + 1) % 10));
  const texts = [counted, content.slice(1), content.slice(0, -1), content + content, content.toUpperCase(), ""];
  return uniq(texts)
    .filter((text) => text !== content)
    .map((text) => become(mark + text + mark));
}
