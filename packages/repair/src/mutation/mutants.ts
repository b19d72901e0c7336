import type { Candidate, Edit } from "../candidate.js";
import { groupBy } from "../collections.js";
import { quote, removal, within } from "../families/guesses.js";
import { editableNodes, lineOf } from "../locate/covered-lines.js";
import type { Reach } from "../locate/reach.js";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import { editsFor, SLIPS } from "../proposers/search.js";
import type { Node } from "../syntax/node.js";
import { fitted } from "../syntax/phrase.js";
import { functionAround, isStatement, isTruth, withoutParens } from "../syntax/queries.js";

const MOST_LINES = 100;
const MOST_SLIPS = 8;

/** What only tells a person something. Nobody would ask for a test of it. */
const TELLS = /^(await )?((this\.|self\.)?_?(console|log|logger|logging|warnings)\.\w+|print|debug)\(/;

const OTHER_OPERATOR: Readonly<Record<string, string>> = {
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "*",
  "//": "*",
  "%": "*",
  "+=": "-=",
  "-=": "+=",
};

/** A line of code, with the nodes on it that an edit may change. */
export interface CodeLine {
  readonly source: SourceFile;
  readonly line: number;
  readonly nodes: readonly Node[];
}

/** The lines of a file that do something, in their order. */
export function codeLinesOf(source: SourceFile, codebase: Codebase): CodeLine[] {
  const isProse = ({ kind, children }: Node): boolean =>
    kind === "expression-statement" && children[0]?.kind === "string";
  const acting = editableNodes(source, codebase).filter((node) => {
    const statement = node.closest(isStatement);
    return !statement || !(isProse(statement) || TELLS.test(statement.text));
  });
  const lines = groupBy(acting, (node) => lineOf(node, source));
  return Array.from(lines, ([line, nodes]) => ({ source, line, nodes })).sort((a, b) => a.line - b.line);
}

/**
 * Plain edits that a test of a line should notice: its statement or a term taken out, or another operator. Each claim
 * ends the sentence "no test notices if". `replaced` is the code that stood in the line's place.
 */
export function mutantsOf({ source, line, nodes }: CodeLine, replaced = ""): Candidate[] {
  const isNew = (code: string): boolean => !replaced.includes(code);
  const isRewritten = /\b(el)?if\b|\s\?\s/.test(replaced);
  const { tables } = source.language;
  const mutants: Candidate[] = [];
  const mutant = { source, line, proposer: "mutation", family: "mutant", likelihood: 1, suspicion: 1 };
  const add = (edit: Edit, claim: string): void => void mutants.push({ ...mutant, edits: [edit], claim });

  // A message's wording is seldom tested, and need not be.
  for (const node of nodes.filter(
    (one) => functionAround(one) && isNew(one.text) && !one.parent?.closest(({ kind }) => kind === "throw"),
  )) {
    const isWhole =
      node.kind === "if"
        ? !node.child("else") && isNew(node.child("condition")?.text ?? "")
        : /^(expression-statement|return|throw|jump)$/.test(node.kind);
    if (node.role === "statement" && isWhole && node.slot !== "else" && !isLastWord(node))
      add(removal(node, source), `${quote(node.text)} is taken out`);

    // An edit that leaves a condition always true, or never, has only switched it off.
    if (node.slot === "condition" && node.parent?.kind !== "loop" && isRewritten)
      for (const truth of tables.booleans) add(within(node, node, truth), `${quote(node.text)} is always ${truth}`);

    const terms = node.kind === "logical" && isTruth(node) ? node.children : [];
    for (const [index, term] of terms.entries()) {
      const kept = terms[1 - index];
      if (kept && isNew(term.text) && withoutParens(term).kind !== "logical")
        add(within(node, node, fitted(kept, node.needs)), `the term ${quote(term.text)} is taken out`);
    }

    const { operator } = node;
    const isText = node.children.some(({ kind, text }) => kind === "string" || /^(f?["']|`)/.test(text));
    const other = operator && node.kind !== "unary" && !isText && OTHER_OPERATOR[operator.text];
    const next =
      other || (operator && (tables.boundaryTwins.get(operator.text) ?? tables.opposites.get(operator.text)));
    // Beside 0 or -1, one more or less is mostly the same program: `length > 0`, `indexOf(x) >= 0`.
    const turned = operator && /^-?[01]$/.test(node.child("right")?.text ?? "") && tables.opposites.get(operator.text);
    const text = turned || next;
    if (operator && text)
      add(within(node, operator, text), `${quote(operator.text)} is ${quote(text)} in ${quote(node.text)}`);
  }
  return mutants;
}

/** A bare `return` or `continue` that ends its block may do nothing. */
const isLastWord = (node: Node): boolean =>
  /^(return( None)?|continue);?$/.test(node.text) &&
  node.parent?.children.at(-1) === node &&
  node.parent.slot === "body";

/**
 * Edits by which to compare two forms of some tests: the plain ones, and slips of one token, on the lines that the old
 * forms run. Lines that depend the most on the `rewritten` tests come first, as those are where a loss would show.
 */
export function editsToCatch(
  lines: readonly CodeLine[],
  reach: Reach,
  rewritten: ReadonlySet<string>,
  codebase: Codebase,
): Candidate[] {
  const run = lines.flatMap((line) => {
    const nodes = line.nodes.filter((node) => reach.of(node).passing.length > 0);
    const shares = nodes
      .map((node) => reach.of(node).passing)
      .map((tests) => (0.1 + tests.filter(({ id }) => rewritten.has(id)).length) / tests.length);
    return nodes.length > 0 ? { ...line, nodes, score: Math.max(...shares), reasons: [] } : [];
  });
  const evidence = { codebase, reach, suspects: run, changes: [], errors: [] };
  return run
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LINES)
    .flatMap((line) => {
      const slips = editsFor([line], evidence, SLIPS)
        .sort((a, b) => b.likelihood - a.likelihood)
        .slice(0, MOST_SLIPS)
        .map((slip) => ({ ...slip, claim: slip.claim.replace(/^in \S+, /, "").replace(" should be ", " is ") }));
      return [...mutantsOf(line), ...slips];
    });
}
