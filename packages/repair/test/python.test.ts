import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patchedText, Places, weave, withSteps } from "../src/index.js";
import { candidatesFor, codebaseOf, sampleOf } from "./support.js";

const inFunction = (body: string) => `async def f(a, b, xs):\n    """Doc."""\n    ${body}\n`;

test.each([
  ["boundary", "return a <= b", "return a < b"],
  ["operator", "return a / b", "return a // b"],
  ["operator", "return a in xs", "return a not in xs"],
  ["negation", "return [x for x in xs if x]", "return [x for x in xs if not x]"],
  ["constant", "return xs[2:]", "return xs[1:]"],
  ["off-by-one", "return range(a)", "return range(a + 1)"],
  ["related-call", "return any(xs)", "return all(xs)"],
  ["variable", "return [a for x in xs]", "return [x for x in xs]"],
  ["argument-count", "return f(a, b=2)", "return f(a, b=2, xs=xs)"],
  ["stray-call", "return sorted(x for x in xs)[0] + abs(a)", "return sorted(x for x in xs)[0] + a"],
  ["missing-call", "return a - b", "return abs(a - b)"],
  ["missing-await", "return load(a).size", "return (await load(a)).size"],
  ["missing-return", "if a:\n        b(a)\n    b(0)", "if a:\n        b(a)\n        return\n    b(0)"],
  ["early-exit", "return a.size", "if a is None:\n        return None\n    return a.size"],
  ["null-guard", "return a[b]", "return a.get(b)"],
  ["stray-statement", "if a:\n        b = 0", "if a:\n        pass"],
  ["regex", 'return re.split(r"\\s", a)', 'return re.split(r"\\s+", a)'],
  ["regex", 'return re.match("[a-z]", a)', 'return re.match("[a-z]+", a)'],
  ["missing-limit", "return sum(xs) + a", "return sum(xs[:b]) + a"],
  ["missing-limit", "return a - 1", "return max(a - 1, 1)"],
  ["missing-case", "return {'a': a}", "return {'a': a, 'b': b}"],
  ["missing-step", "while a:\n        g(a)", "while a:\n        g(a)\n        a -= 1"],
  ["lost-result", "xs = xs.sort()", "xs.sort()"],
  ["missing-case", "return isinstance(a, list)", "return isinstance(a, (list, tuple))"],
  ["idiom", "if not a:\n        return 1", "if a is None:\n        return 1"],
  ["argument-order", "a, b = xs", "b, a = xs"],
  ["argument-count", "return f(a)", "return f(a, xs=xs)"],
  ["statement-order", "for x in xs:\n        g(x)\n        h()", "for x in xs:\n        g(x)\n    h()"],
  ["statement-order", "for x in xs:\n        g(x)\n    h()", "for x in xs:\n        g(x)\n        h()"],
  ["control-flow", "if a:\n        g()\n    if b:\n        h()", "if a:\n        g()\n    elif b:\n        h()"],
  ["stray-statement", "a = 1\n    b = 2\n    return a", "return a"],
])("%s mends %j", (family, buggy, mended) => {
  const found = candidatesFor(inFunction(buggy), "a.py").find(
    (candidate) => patchedText(candidate) === inFunction(mended),
  );
  expect(found?.family).toBe(family);
});

test.each(["conftest.py", "test_a.py", "a_test.py", "tests/helpers.py", "setup.py"])(
  "%s is not source to patch",
  (file) => {
    expect(codebaseOf({ [file]: "x = 1\n" }).sources).toEqual([]);
  },
);

test.each(["assert close(total(2), 4)", "np.testing.assert_equal(total(2), 4)", "if total(2) != 4: quit(1)"])(
  "nothing may change in a script that checks with %j",
  (check) => {
    const files = {
      "shop/calc.py": "def total(n):\n    return n\n",
      "shop/check.py": `from shop.calc import total\ndef close(a, b):\n    return abs(a - b) < 1\n${check}\n`,
    };
    const codebase = codebaseOf(files, ["python3", "-m", "shop.check"]);
    const script = codebase.open("shop/check.py")!;
    expect(
      script.tree!.descendants().filter((node) => node.kind === "number" && codebase.mayEdit(script, node)),
    ).toEqual([]);
  },
);

/** Runs each text's `f` under each of its picks, in one real interpreter. */
function run(jobs: { text: string; picks: (readonly (readonly [number, number])[])[] }[]): string[][] {
  const script = `
import builtins, json, sys, types
def step():
    global steps
    steps += 1
    if steps > 200: raise RuntimeError
builtins._dbg_ = types.SimpleNamespace(hit=lambda place: None, step=step, pick=lambda site: picked.get(site, 0))
results = []
for job in json.load(sys.stdin):
    code, row = compile(job["text"].encode(), "a.py", "exec"), []
    for picks in job["picks"]:
        steps, picked, scope = 0, dict(picks), {}
        try: exec(code, scope); row.append(repr(scope["f"](1, 2, [4, 5])).split(" at 0x")[0])
        except Exception: row.append("throws")
    results.append(row)
print(json.dumps(results))`;
  const { stdout, stderr } = spawnSync("python3", ["-W", "ignore", "-c", script], {
    input: JSON.stringify(jobs),
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const expression = fc.constantFrom(
  "a + 1",
  "a < b <= 3",
  "not a or xs[0] > b",
  "b if a else -1",
  "max(a, b, key=lambda v: -v)",
  "sum(x for x in xs if x > 4)",
  "len(xs[1:])",
);
const statement = fc.oneof(
  expression.map((value) => `a += ${value}  # why`),
  expression.map((value) => `b = ${value}; xs.append(b)`),
  expression.map((value) => `if ${value}: return 0\nelif b:\n\tb -= 1\nelse:\n\tpass`),
  expression.map((value) => `for i in range(2):\n\tif i:\n\t\ta = ${value}`),
  expression.map((value) => `try:\n\ta = ${value}\nexcept TypeError as error:\n\traise`),
);
const program = fc
  .tuple(
    fc.array(statement, { minLength: 1, maxLength: 2 }),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("\t", "    "),
  )
  .map(([body, newline, step]) =>
    `\uFEFF"""Doc 📦."""\nfrom __future__ import annotations\ndef f(a, b: int, xs):\n\t${body.join("\n").replaceAll("\n", "\n\t")}\n\treturn a, b, xs\n`
      .replaceAll("\n", newline)
      .replaceAll("\t", step),
  );

test("a candidate that is switched on in a shared build does what its patch does", () => {
  fc.assert(
    fc.property(program, (text) => {
      const candidates = sampleOf(candidatesFor(text, "a.py"), 100);
      const { build, picks } = weave(candidates, new Places([candidates[0]!.source]));
      const woven = [...picks.keys()];
      expect(woven.length).toBeGreaterThan(0.95 * candidates.length);

      const [shared, ...patched] = run([
        { text: String(build.get("a.py")), picks: [[], ...picks.values()] },
        ...[text, ...woven.map(patchedText)].map((each) => ({
          text: String(withSteps(woven[0]!.source, each)),
          picks: [[]],
        })),
      ]);
      expect(
        woven.filter((_candidate, index) => shared![index + 1] !== patched[index + 1]![0]).map(patchedText),
      ).toEqual([]);
      expect(shared![0]).toBe(patched[0]![0]);
    }),
    { seed: 3, numRuns: 10, endOnFailure: true },
  );
});
