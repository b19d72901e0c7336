import vm from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canWeave, compiles, patchedText, Places, weave, withSteps } from "../src/index.js";
import { candidatesFor, codebaseOf, sampleOf } from "./support.js";

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "b", "1", "3", "xs.length", "xs[1]"),
    fc
      .tuple(tie("expression"), fc.constantFrom("+", "-", "*", "<", "===", "&&", "||"), tie("expression"))
      .map((parts) => parts.join(" ")),
    fc.tuple(tie("expression"), tie("expression")).map(([one, other]) => `Math.max(${one}, ${other})`),
    fc.tuple(tie("expression"), tie("expression")).map(([one, other]) => `(${one} ? ${other} : 0)`),
    tie("expression").map((inner) => `xs.map((x) => x + ${inner})[0]`),
  ),
}));

const { statement } = fc.letrec<{ statement: string }>((tie) => ({
  statement: fc.oneof(
    { maxDepth: 2 },
    expression.map((value) => `a += ${value}`),
    expression.map((value) => `xs.push(${value});`),
    fc
      .tuple(expression, tie("statement"), tie("statement"))
      .map(([test, yes, no]) => `if (${test}) ${yes}\nelse {\n${no}\n}`),
    tie("statement").map((body) => `for (let i = 0; i < 2; i++) ${body}`),
    tie("statement").map((body) => `switch (b) {\ncase 2: ${body}\nbreak\ndefault: b--\n}`),
  ),
}));

const program = fc
  .array(statement, { minLength: 1, maxLength: 2 })
  .map((body) => `function f(a, b, xs) {\n"use strict"\n${body.join("\n")}\nreturn [a, b, xs]\n}\n`);

/** Loads a build once, and gives a function that runs it under some picks. */
function load(text: string, hits = new Set<number>()) {
  let steps = 0;
  let picked = new Map<number, number>();
  const runtime = {
    hit: (place: number) => hits.add(place),
    pick: (site: number) => picked.get(site) ?? 0,
    step() {
      if (++steps > 200) throw new Error("endless");
    },
  };
  const f = vm.runInThisContext(`(globalThis) => { ${text}\nreturn f; }`)({ __dbg: runtime });
  return (picks: Iterable<readonly [number, number]> = []) => {
    [steps, picked] = [0, new Map(picks)];
    try {
      return JSON.stringify(f(1, 2, [4, 5]));
    } catch {
      return "throws";
    }
  };
}

test("a candidate that is switched on in a shared build does what its patch does", () => {
  fc.assert(
    fc.property(program, (text) => {
      const candidates = sampleOf(candidatesFor(text), 100);
      const { build, picks } = weave(candidates, new Places([candidates[0]!.source]));
      const shared = load(String(build.get("src/a.js")));
      expect(shared()).toBe(load(text)());
      for (const candidate of candidates.filter(compiles)) {
        const patched = patchedText(candidate);
        expect(picks.has(candidate), patched).toBe(true);
        expect(shared(picks.get(candidate)), patched).toBe(load(String(withSteps(candidate.source, patched)))());
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("counting places does not change what a program does", () => {
  fc.assert(
    fc.property(program, (text) => {
      const build = new Places(codebaseOf({ "a.js": text }).sources).build();
      const hits = new Set<number>();
      expect(load(String(build.get("a.js")), hits)()).toBe(load(text)());
      expect(hits.size).toBeGreaterThan(1);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("a variant that does not compile is dropped, and the others stay", () => {
  const candidates = candidatesFor("const f = (a, b, c) => a || b || c;\n").filter(canWeave);
  const { picks } = weave(candidates, new Places([candidates[0]!.source]));
  expect(candidates.filter((candidate) => !picks.has(candidate)).map(patchedText)).toContain(
    "const f = (a, b, c) => a ?? b || c;\n",
  );
  expect(candidates.filter((candidate) => picks.has(candidate)).map(patchedText)).toEqual(
    candidates.filter(compiles).map(patchedText),
  );
});

test("a script keeps its first line, and runs without the probe", () => {
  const build = new Places(codebaseOf({ "a.js": "#!/usr/bin/env node\nconst n = 2;\nn + 1" }).sources).build();
  const text = String(build.get("a.js"));
  expect(text.startsWith("#!/usr/bin/env node\n")).toBe(true);
  expect(vm.runInNewContext(text)).toBe(3);
});
