import { createPatch, type Failure, type Proposal, type Remedy, type Suspect } from "@dbg/proposal";

export const CART = `export function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) {
    sum += items[i].price;
  }
  return sum;
}
`;

/** A remedy that replaces the first `from` in `source`. */
export function remedyFor(source: string, from: string, to: string, file = "src/cart.js"): Remedy {
  const above = source.slice(0, source.indexOf(from)).split("\n");
  const line = above.length;
  const after = Buffer.from(source.replace(from, () => to));
  return {
    claim: `\`${from}\` should be \`${to}\` in total()`,
    cause: { file, line, column: above.at(-1)!.length + 1, length: from.length, code: codeAround(source, line) },
    patch: createPatch([{ file, before: Buffer.from(source), after }]),
    proposer: "search",
    family: "boundary",
    checks: [
      { name: "failing tests", passed: true, detail: "2 failing tests now pass" },
      { name: "command", passed: true, detail: "`npm test` passes on a fresh copy (14 tests, as before)" },
    ],
  };
}

const symptom = {
  type: "TypeError",
  message: "Cannot read properties of undefined (reading 'price')",
  frames: [{ file: "src/cart.js", line: 4 }],
};

export const failure: Failure = {
  kind: "fails",
  exitCode: 1,
  runners: ["node:test"],
  symptom,
  failingTests: ["adds two items", "adds one item"].map((name) => ({ name, file: "test/cart.test.js", symptom })),
  passingTests: 12,
  runs: 2,
  failures: 2,
  durationMs: 400,
  output: "",
};

const suspects: Suspect[] = [
  { line: 4, score: 0.92, reasons: ["the error is thrown here", "run by both failing tests"] },
  { line: 3, score: 0.8, reasons: ["changed since the last commit"] },
].map((suspect) => ({ file: "src/cart.js", ...suspect, code: codeAround(CART, suspect.line) }));

export function fixed(changes: Partial<Proposal> = {}): Proposal {
  return {
    schemaVersion: 1,
    id: "7f3ak2mq",
    project: "/shop",
    origin: { kind: "command", command: ["npm", "test"], cwd: "." },
    fingerprint: "f1",
    createdAt: "2025-03-01T12:00:00.000Z",
    status: "open",
    outcome: "fixed",
    title: "`<=` should be `<` in total()",
    failure,
    suspects,
    hypotheses: [],
    remedy: remedyFor(CART, "<=", "<"),
    alternatives: [],
    confidence: { value: 0.91, basis: "the only one of 23 candidates to pass", method: "rivals" },
    tried: [
      { family: "constant", candidates: 9 },
      { family: "boundary", candidates: 14 },
    ],
    iterations: 1,
    stoppedBy: null,
    notes: [],
    durationMs: 3200,
    ...changes,
  };
}

export function withAlternative(changes: Partial<Proposal> = {}): Proposal {
  const confidence = { value: 0.7, basis: "the smaller of 2 candidates that pass", method: "rivals" };
  return fixed({ alternatives: [remedyFor(CART, "items.length", "items.length - 1")], confidence, ...changes });
}

export function unfixed(changes: Partial<Proposal> = {}): Proposal {
  const title = "no small edit makes the failing tests pass";
  return fixed({
    outcome: "unfixed",
    title,
    remedy: null,
    confidence: null,
    stoppedBy: "repeated_failures",
    ...changes,
  });
}

export function notFailing(): Proposal {
  return unfixed({ outcome: "not_failing", failure: null, suspects: [], tried: [], stoppedBy: null });
}

function codeAround(source: string, line: number): Suspect["code"] {
  const lines = source.split(/\r?\n/).map((text, index) => ({ line: index + 1, text }));
  return lines.slice(Math.max(0, line - 2), line + 1);
}
