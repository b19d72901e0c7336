import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { debug, type DebugOptions, type Transcript } from "../src/index.js";

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-node-")));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

const TYPED = {
  "rate.ts": "export const RATE: number = 3;\n",
  "area.ts": `import { RATE } from "./rate";
interface Unused {
  name: string;
}
export function area(width: number, height: number): number {
  const result: number = width * height * RATE;
  return result;
}
`,
};

const PLAIN_AREA = `exports.area = (width, height) => {
  const result = width * height;
  return result;
};
`;

/** A handled error, and then a failed assertion on line 4. */
const failing = (header: string, assertion: string): string => `${header}
it("doubles", () => {
  const got = area(2, 7); try { JSON.parse("{"); } catch {}
  ${assertion};
});
`;

describe("breakpoints", () => {
  test("methods, arrows and exports are found by name, and stop at their first statement", async () => {
    const cwd = project({
      "main.mjs": `class Shape {
  area({ side }, ...rest) {
    for (const each of [1, 2]) rest.push(each);
  }
}
const twice = (n) => n * 2;
export default { area() { return 0; } };
new Shape().area({ side: 4 }, 5);
twice(21);
debugger;
`,
    });
    const session = await run(cwd, "node main.mjs", ["b Shape.area", "b twice", "c", "a", "c", "p n", "c", "c"]);

    expect(stops(session)).toEqual(["area:3", "area:3", "twice:6", "twice:6", "<module>:10"]);
    expect(session.steps[3]?.output).toMatch(/side = 4\nrest = \[ 5 \]/);
    expect(session.exitCode).toBe(0);
  });

  test("a function that begins with a loop stops once a call", async () => {
    const cwd = project({
      "main.js": `function gcd(a, b) {\n  while (b) [a, b] = [b, a % b];\n  return a;\n}\ngcd(12, 18);\ngcd(35, 14);\n`,
    });
    const { steps, exitCode } = await run(cwd, "node main.js", ["b gcd", "c", "p a", "c", "p a", "r", "c"]);

    expect([steps[2]?.output, steps[4]?.output, steps[5]?.location?.line, exitCode]).toEqual(["12", "35", 3, 0]);
  });

  test("a condition and a tracepoint share a line, and a condition that throws stops", async () => {
    const cwd = project({
      "area.js": PLAIN_AREA,
      "main.js": `const { area } = require("./area.js");\nfor (let n = 1; n < 5; n++) area(n, 10);\n`,
    });
    const commands = ["t area.js:3 result", "b area.js:3 if width === 2", "b area if width > 3 && nonesuch"];
    const { steps, traces } = await run(cwd, "node main.js", [...commands, "c", "p result", "c", "c"]);

    expect(steps[4]?.output).toBe("20");
    expect(steps[5]?.output).toContain("nonesuch is not defined");
    expect(traces[0]?.rows.flat()).toEqual(["10", "20", "30", "40"]);
  });
});

describe("stepping", () => {
  test("steps enter the user's callbacks, stay out of libraries, and show what is returned", async () => {
    const cwd = project({
      "node_modules/lib/index.js": "exports.call = (fn) => {\n  return fn(2);\n};\n",
      "main.js": `const { call } = require("lib");
function half(n) {
  for (let i = 0; i < 1e5; i++) n += 0;
  return n / 2;
}
const one = call(half);
console.log(one);
`,
    });
    const session = await run(cwd, "node main.js", ["b main.js:6", "c", "s", "r", "n"]);

    expect(stops(session)).toEqual(["<module>:6", "half:3", "half:4", "<module>:7"]);
    expect(session.steps[3]?.output).toMatch(/\b1\b/);
  });

  test("next and return follow a function across await", async () => {
    const cwd = project({
      "main.mjs": `async function load() {
  const a = await new Promise((resolve) => setTimeout(resolve, 1, 40));
  const b = await Promise.resolve(2);
  return a + b;
}
const all = await load();
console.log(all);
`,
    });
    const session = await run(cwd, "node main.mjs", ["b load", "c", "n", "r"]);

    expect(stops(session)).toEqual(["load:2", "load:3", "load:4"]);
    expect(session.steps[3]?.output).toContain("42");
  });
});

describe.concurrent("values", () => {
  test("printing runs no getter, an endless expression ends, and a cut says so", async () => {
    const cwd = project({
      "main.js": `const value = { get trap() { for (;;); }, get [Symbol.toStringTag]() { for (;;); }, all: Array(1e6).fill(0) };
value.self = value;
console.log("done");
`,
    });
    const { steps } = await run(cwd, "node main.js", ["b main.js:3", "c", "p value", "p value.trap", "p 6 * 7"]);

    expect(steps[2]?.output).toMatch(/trap: \[Getter\].*more items.*self: \[Circular\]/);
    expect(steps[3]?.output).toContain("did not end");
    expect(steps[4]?.output).toBe("42");
  });
});

describe.concurrent("failures", () => {
  test("a crash at the top of an ES module keeps its frames, and handled errors do not stop", async () => {
    const cwd = project({
      "main.mjs": `function price(table, key) {
  return table[key].net;
}
try { price({}, "handled"); } catch {}
const late = Promise.reject(new Error("handled later"));
await late.catch(() => {});
const menu = { tea: 3 };
price(menu, "coffee");
`,
    });
    const session = await run(cwd, "node main.mjs", ["c", "a", "u", "p menu.tea + 1", "c"]);

    expect(stops(session)).toEqual(["price:2", "price:2", "<module>:8", "<module>:8"]);
    expect(session.steps[1]?.output).toContain("coffee");
    expect(session.steps[3]?.output).toBe("4");
    expect(session.exitCode).toBe(1);
  });

  test("an endless loop in a worker thread is located", async () => {
    const cwd = project({
      "main.js": `new (require("node:worker_threads").Worker)("./spin.js");\n`,
      "spin.js": "function spin() {\n  for (;;) {}\n}\nspin();\n",
    });
    const { steps } = await run(cwd, "node main.js", ["c"], { timeoutMs: 4000 });

    expect(steps[0]?.output).toContain("spin.js:2");
  });
});

describe("behind other tools", () => {
  test.each(["module", "commonjs"])("tsx, as %s: source lines, imports, steps and a crash", async (type) => {
    const cwd = project({
      ...TYPED,
      "package.json": JSON.stringify({ type }),
      "main.ts": `import { area } from "./area";\nconst got: number = area(2, 7);\nthrow new Error("no");\n`,
    });
    const tsx = fileURLToPath(new URL("../node_modules/tsx/dist/cli.mjs", import.meta.url));
    const session = await run(cwd, `node ${tsx} main.ts`, ["b area", "c", "p RATE", "n", "n", "c", "p got"]);

    expect(stops(session)).toEqual(["area:6", "area:6", "area:7", "area:7", "<module>:3", "<module>:3"]);
    expect(session.steps[2]?.output).toBe("3");
    expect(session.steps[6]?.output).toBe("42");
  });

  const withAssert = failing(
    `const { area } = require("./area.js"), it = globalThis.it ?? require("node:test");`,
    `require("node:assert").equal(got, 0)`,
  );
  const withExpect = failing(`const { area } = require("./area.js");`, "expect(got).toBe(0)");

  test.each([
    ["node:test", "node --test", withAssert],
    ["mocha 11", `node ${runner("mocha11")}/bin/mocha.js area.test.js`, withAssert],
    ["mocha 12", `node ${runner("mocha12")}/bin/mocha.js area.test.js`, withAssert],
    ["jest 29", `node ${runner("jest29")}/bin/jest.js`, withExpect],
    ["jest 30", `node ${runner("jest30")}/bin/jest.js`, withExpect],
  ])("%s: a breakpoint, then the failing test's locals", async (_, command, source) => {
    const cwd = project({ "package.json": "{}", "area.js": PLAIN_AREA, "area.test.js": source });
    const session = await run(cwd, command, ["b area.js:3", "c", "p result", "c", "p got + 1"]);

    expect(stops(session)).toEqual(["area:3", "area:3", "<anonymous>:4", "<anonymous>:4"]);
    expect(session.steps[3]?.output).toContain("doubles");
    expect(session.steps[4]?.output).toBe("15");
  });

  test("jest 29's wrapper does not displace a breakpoint on the first line", async () => {
    const cwd = project({
      "package.json": "{}",
      "next.js": "exports.next = (n) => n + 1;\n",
      "next.test.js": `it("counts", () => void require("./next.js").next(2));\n`,
    });
    const { steps } = await run(cwd, `node ${runner("jest29")}/bin/jest.js`, ["b next", "c", "p n"]);

    expect(steps[2]?.output).toBe("2");
  });

  test.each([
    ["vitest3", "threads"],
    ["vitest4", "forks"],
  ])("%s in %s: source lines, imports, and the failing test's locals", async (name, pool) => {
    const source = failing(`import { area } from "./area";`, "expect(got).toBe(0)");
    const cwd = project({ ...TYPED, "package.json": `{ "type": "module" }`, "area.test.ts": source });
    const command = `node ${runner(name)}/vitest.mjs run --globals --pool ${pool}`;
    const session = await run(cwd, command, ["b area.ts:7 if RATE", "c", "p RATE", "c", "p got + area(1, 1)"]);

    expect(stops(session)).toEqual(["area:7", "area:7", "<anonymous>:4", "<anonymous>:4"]);
    expect(session.steps[2]?.output).toBe("3");
    expect(session.steps[4]?.output).toBe("45");
  });

  test("a step into an import passes over the getter that vitest puts before it", async () => {
    const source = failing(`import { area } from "./area";`, "expect(got).toBe(42)");
    const cwd = project({ ...TYPED, "package.json": `{ "type": "module" }`, "area.test.ts": source });
    const session = await run(cwd, `node ${runner("vitest4")}/vitest.mjs run --globals`, [
      "b area.test.ts:3",
      "c",
      "s",
      "s",
    ]);

    expect(stops(session)).toEqual(["<anonymous>:3", "area:6", "area:7"]);
  });
});

function project(files: Record<string, string>): string {
  const root = fs.mkdtempSync(path.join(scratch, "project-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

async function run(
  cwd: string,
  command: string,
  commands: string[],
  options: Partial<DebugOptions> = {},
): Promise<Transcript> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV)/.test(name)));
  const transcript = await debug({ cwd, env, target: { command }, commands, ...options });
  expect(transcript.notes).toEqual([]);
  return transcript;
}

function stops({ steps }: Transcript): string[] {
  return steps.flatMap(({ location }) => (location ? [`${location.function}:${location.line}`] : []));
}

function runner(name: string): string {
  return fs.realpathSync(fileURLToPath(new URL(`../../runner/node_modules/${name}`, import.meta.url)));
}
