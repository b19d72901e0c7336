import { execFileSync } from "node:child_process";
import vm from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { languageOf } from "../src/languages/index.js";
import { SourceFile } from "../src/project/source-file.js";
import { chainOf } from "../src/trace/chain.js";
import { Flow } from "../src/trace/flow.js";
import { replay } from "../src/trace/replay.js";
import { tracedBuild } from "../src/trace/sites.js";

function traced(file: string, text: string) {
  const { build, sites } = tracedBuild([new SourceFile(file, Buffer.from(text), languageOf(file)!)], [], true);
  return { text: String(build.get(file)), sites };
}

const JAVASCRIPT = `"use strict"
const named = () => ({ a: 1 }), box = { n: 2, get twice() { return this.n * 2 }, add(by = this.n) { return this.n + by } }
class Base { static made = [named.name]; #own = 1; constructor(x) { this.x = x } has() { return #own in this } }
class Sub extends Base { constructor() { super(5) } has() { return super.has() } }
const space = { Sub }, { n, ...rest } = box, tag = { say(parts) { return this === tag && parts[0] } }
function* count() { outer: for (const i of [1, 2, 3]) { if (i === 2) continue outer; else yield i } }
function empty() {}
let none, sum = 0
for (let i = 0, j = 2; i < j; i++) sum += i
switch (sum) { case 1: sum++; default: }
delete rest.twice
out(named(), box.twice, box.add(), (box.add)(1), Base.made, new space.Sub().x, new Sub().has(), none?.a.b, none?.(),
  typeof missing, typeof(missing), tag.say\`hi\`, [...count()], empty(), { n, sum }, Object.keys(rest), (function () { return this })())
`;

test("JavaScript does the same when it is recorded", () => {
  const run = (text: string) => {
    let result = "";
    vm.runInNewContext(text, { out: (...values: unknown[]) => (result = JSON.stringify(values)) });
    return result;
  };
  expect(run(traced("a.js", JAVASCRIPT).text)).toBe(run(JAVASCRIPT));
});

const PYTHON = `"""Doc."""
from __future__ import annotations
import enum
class Colour(enum.Enum):
    RED = 1; BLUE = 2
class Base:
    sizes = [n * 2 for n in (1, 2)]
    def name(self): return"base"
class Sub(Base):
    def name(self, *parts, joint: str = "-", **more):
        "Doc."
        return joint.join([super().name(), *parts, *more])  # comment
def own(a, b=2):
    return sorted(locals())
def count():
    for i in range(4):
        if i == 1: continue
        elif (half := i / 2) > 1:
            yield half
        else:
            yield from[i, i]
def only():
    """Doc."""
first, *rest = table = 1, 2, 3
table += (4,)
pairs = {k: v for k, v in zip("ab", rest) if v}
match pairs:
    case {"a": found}: pass
del first
print(Colour(2), Base.sizes, Sub().name("a", b=1), Sub.name.__doc__, own(1), list(count()), only(), table[1:-1:2], [*dict.fromkeys(rest)], found,
      sorted(rest, key=lambda n, by=-1: n * by), f"{pairs!r}", sum(n for n in rest), not rest)
`;

test("Python does the same when it is recorded", () => {
  const runtime = `import builtins, sys, types
builtins._dbg_ = types.SimpleNamespace(step=lambda: None, enter=lambda s: 1, reach=lambda f, s: None, record=lambda f, s, v: v)
exec(compile(sys.stdin.read(), "a.py", "exec"), {"__name__": "a"})`;
  const run = (input: string) => execFileSync("python3", ["-c", runtime], { input, encoding: "utf8" });
  expect(run(traced("a.py", PYTHON).text)).toBe(run(PYTHON));
});

test("events in any order, as a cut recording has them, give a chain of at most eight steps", () => {
  const { sites } = traced("a.js", JAVASCRIPT);
  const event = fc.tuple(fc.nat(3), fc.nat(sites.length), fc.integer({ min: -3, max: 3 }), fc.nat(1));
  fc.assert(
    fc.property(fc.array(event, { minLength: 1, maxLength: 300, size: "max" }), (events) => {
      const recording = replay([{ id: null, events: events.flat(), texts: ["x"], isCut: true }], sites);
      expect(chainOf(new Flow(recording, recording.steps.slice(-3)), [], false).length).toBeLessThanOrEqual(8);
    }),
    { seed: 7, numRuns: 100 },
  );
});
