import { expect, test } from "vitest";
import { followUps, patchedText, proposersFor } from "../../src/index.js";
import { candidatesFor, evidenceFor } from "../support.js";

const inFunction = (body: string) => `async function f(a, b, xs) {\n  ${body}\n}\n`;

test.each([
  ["boundary", "return a <= b;", "return a < b;"],
  ["operator", "return a - b;", "return a + b;"],
  ["operator", "a = b;", "a += b;"],
  ["negation", "if (xs.includes(a)) return 1;", "if (!xs.includes(a)) return 1;"],
  ["negation", "return !(a && b);", "return a && b;"],
  ["constant", "let product = 0;", "let product = 1;"],
  ["constant", "return xs.join(' ');", "return xs.join('');"],
  ["off-by-one", "return xs[xs.length];", "return xs[xs.length - 1];"],
  ["off-by-one", "return a * a / 2;", "return a * (a + 1) / 2;"],
  ["brackets", "return a + b / 2;", "return (a + b) / 2;"],
  ["brackets", "return xs.slice(a + b);", "return xs.slice(a) + b;"],
  ["related-call", "return Math.floor(a);", "return Math.round(a);"],
  ["variable", "return xs[a];", "return xs[b];"],
  ["property", "return a.width * a.width + a.height;", "return a.width * a.height + a.height;"],
  ["argument-order", "return between(b, a);", "return between(a, b);"],
  ["argument-count", "return render(a);", "return render(a, b);"],
  ["argument-count", "return render(a, b);", "return render(a);"],
  ["stray-operand", "return a % 2 + 1;", "return a % 2;"],
  ["stray-call", "return Math.floor(a / b) * 2;", "return a / b * 2;"],
  ["missing-call", "return a - b;", "return Math.abs(a - b);"],
  ["missing-await", "return load(a).size;", "return (await load(a)).size;"],
  ["missing-return", "xs.map(a);", "return xs.map(a);"],
  ["missing-return", "if (a) {\n    b(a); // done\n  }", "if (a) {\n    b(a); // done\n    return;\n  }"],
  ["null-guard", "return a.address.city;", "return a.address?.city;"],
  ["null-guard", "return a.count + 1;", "return (a.count ?? 0) + 1;"],
  ["early-exit", "return xs.at(0);", "if (xs == null) {\n    return null;\n  }\n  return xs.at(0);"],
  ["stray-statement", "a++;\n  return a;", "return a;"],
  ["stray-element", "return [1, 2, 3, 5];", "return [1, 3, 5];"],
  ["statement-order", "a++;\n  use(a);", "use(a);\n  a++;"],
  ["missing-term", "if (b.quiet) g();\n  if (a < 9) h();", "if (b.quiet) g();\n  if (a < 9 && !b.quiet) h();"],
  ["missing-term", "return a.price;", "return a.price * b;"],
  ["missing-guard", "xs.push(a);", "if (a !== b) {\n    xs.push(a);\n  }"],
  ["borrowed", "g(width(b));\n  return a - 1;", "g(width(b));\n  return a - width(b);"],
  ["like-places", "return a && b && xs;", "return a || b || xs;"],
  ["like-places", "if (a) return true;\n  return false;", "if (a) return false;\n  return true;"],
  ["regex", "return /yes|no/.test(a);", "return /^(?:yes|no)$/.test(a);"],
  ["regex", "return a.replace(/\\s/, '');", "return a.replace(/\\s/g, '');"],
  ["regex", "return /^[a-z]{2}$/.test(a);", "return /^[a-zA-Z]{2}$/.test(a);"],
  ["regex", "return /^[a-z]{2}$/.test(a);", "return /^[a-z]{2,}$/.test(a);"],
  ["constant", "return a === '(';", "return a === '[';"],
  ["missing-limit", "g(xs.length);\n  return a * b;", "g(xs.length);\n  return Math.min(a * b, xs.length);"],
  ["missing-limit", "return sum(xs, a);", "return sum(xs.slice(0, b), a);"],
  ["missing-case", "return g({ a });", "return g({ a, b });"],
  ["missing-case", "g(a.y, { x: a.x });", "g(a.y, { x: a.x, y: a.y });"],
  ["missing-case", "return a === 'y';", "return a === 'y' || a === 'Y';"],
  ["missing-case", "switch (a) {\n  case 'k': g('m');\n  }", "switch (a) {\n  case 'm':\n  case 'k': g('m');\n  }"],
  ["missing-step", "while (a) {\n    g(a);\n  }", "while (a) {\n    g(a);\n    a -= 1;\n  }"],
  [
    "missing-step",
    "while (a) {\n    if (b) { continue; }\n    a--;\n  }",
    "while (a) {\n    if (b) { a--; continue; }\n    a--;\n  }",
  ],
  ["lost-result", "a.trim();", "a = a.trim();"],
  ["lost-result", "xs = xs.push(a);", "xs.push(a);"],
  ["idiom", "if (!a.size) g();", "if (a.size === undefined) g();"],
  ["idiom", "return a in b;", "return Object.prototype.hasOwnProperty.call(b, a);"],
  ["analogy", "g(a - width(b));\n  return a - 1;", "g(a - width(b));\n  return a - width(b);"],
  ["missing-call", "return a === b;", "return a.toLowerCase() === b.toLowerCase();"],
  ["missing-return", "for (b of xs) if (b) return;", "for (b of xs) if (b) continue;"],
  ["argument-count", "g(a, b.deep);\n  g(xs);", "g(a, b.deep);\n  g(xs, b.deep);"],
  ["null-guard", "g(b.size);\n  return a.size;", "g(b.size);\n  return a.size ?? b.size;"],
  ["null-guard", "return a.x + a.y;", "a = a ?? {};\n  return a.x + a.y;"],
  ["statement-order", "while (a) {\n    g();\n    h();\n  }", "while (a) {\n    g();\n  }\n  h();"],
  ["control-flow", "if (a > 9) a -= 9;", "while (a > 9) a -= 9;"],
  ["control-flow", "for (const x in xs) g(x);", "for (const x of xs) g(x);"],
  ["control-flow", "if (a) { g(); }\n  if (b) { h(); }", "if (a) { g(); } else if (b) { h(); }"],
  ["early-exit", "return a * 2;", "if (a < 0) {\n    return 0;\n  }\n  return a * 2;"],
  ["stray-operand", "return a ** 2 * b;", "return a ** b;"],
  ["argument-order", "return { ...a, ...b };", "return { ...b, ...a };"],
  ["missing-term", "if (a.kind > 1) g();", "if (a && a.kind > 1) g();"],
  ["missing-term", "g(b.quiet);\n  if (a) h();", "g(b.quiet);\n  if (a && !b.quiet) h();"],
  ["missing-term", "return xs.startsWith(a);", 'return xs.startsWith(a + "/");'],
  ["missing-guard", "for (b of a) {\n    g(b);\n  }", "if (a) {\n    for (b of a) {\n      g(b);\n    }\n  }"],
  ["missing-call", "g(a.replace(/x/, b));\n  return h(a);", "g(a.replace(/x/, b));\n  return h(a.replace(/x/, b));"],
  ["missing-call", "b = a.getTime();\n  return xs;", "b = a.getTime();\n  return xs.getTime();"],
  ["stray-statement", "if (a) {\n    g(b);\n  }", "g(b);"],
  ["idiom", "return a && g(a);", "return a != null && g(a);"],
  ["regex", "return new RegExp('[a-z]+\\\\d');", "return new RegExp('[a-z]+\\\\d+');"],
])("%s mends %j", (family, buggy, mended) => {
  const found = candidatesFor(inFunction(buggy)).find((candidate) => patchedText(candidate) === inFunction(mended));
  expect(found?.family).toBe(family);
});

test("a new statement takes the file's line endings, indentation and lack of semicolons", () => {
  const text = "function f(a) {\r\n\tif (a) {\r\n\t\tg(a)\r\n\t}\r\n\th()\r\n}\r\n";
  expect(candidatesFor(text).map(patchedText)).toContain(text.replace("g(a)\r\n", "g(a)\r\n\t\treturn\r\n"));
});

test("an edit lands in the right place after a byte-order mark and emoji", () => {
  const text = "\uFEFF// 📦📦\nconst f = (a) => a /* > */ > 1;\n";
  expect(candidatesFor(text).map(patchedText)).toContain(text.replace("> 1", ">= 1"));
});

test("TypeScript's annotations and JSX are left alone, and the code in them is not", () => {
  const text = "export const Row = (n: number, m?: 1 | 2) => <td id='a'>{n > 1 ? 'many' : 'one'}</td>;\n";
  const patched = candidatesFor(text, "src/row.tsx").map(patchedText);
  expect(patched).toContain(text.replace("n > 1", "n >= 1"));
  expect(patched.filter((result) => !result.includes("(n: number, m?: 1 | 2) => "))).toEqual([]);
});

test("code in a JSX attribute is reached", () => {
  const text = 'const Row = (it) => <li className={it.done ? "open" : "done"} />;\n';
  expect(candidatesFor(text).map(patchedText)).toContain(text.replace('"open" : "done"', '"done" : "open"'));
});

test("of all properties, the one that is a slip of the hand away is the likeliest", () => {
  const [best] = candidatesFor('const user = { age: 7, name: "Ann" };\nshow(user.nmae);\n')
    .filter(({ family }) => family === "property")
    .sort((a, b) => b.likelihood - a.likelihood);
  expect(best?.claim).toBe("`nmae` should be `name` in `user.nmae`");
});

test("no constant is assigned to, and no variable is used before it is declared", () => {
  const patched = candidatesFor(inFunction("a = b;\n  const late = 1;\n  b = late;")).map(patchedText);
  expect(patched.filter((text) => /^ {2}late =|a = late;\n {2}const/m.test(text))).toEqual([]);
});

test("a guard is borrowed from another function, with the indentation of its new place", () => {
  const guard = "if (n < 0) {\n    throw new RangeError('negative');\n  }\n  ";
  const text = `function f(n) {\n  ${guard}return n;\n}\nfunction g(n) {\n  return -n;\n}\n`;
  expect(candidatesFor(text).map(patchedText)).toContain(text.replace("return -n", `${guard}return -n`));
});

test("a mistake is mended in a copy that no failing test runs", () => {
  const text = "const f = (xs, i) => i <= xs.length - 1;\nconst g = (xs, i) => i <= xs.length - 1;\n";
  const found = candidatesFor(text).filter((candidate) => patchedText(candidate) === text.replaceAll("<=", "<"));
  expect(found.map(({ claim }) => claim)).toContainEqual(expect.stringContaining("line 2, which no failing test runs"));
});

test("a template is mended by a small difference from the expected text, and never replaced by that text", () => {
  const text = "const f = (name) => `Hello ${name}`;\n";
  const patchesFor = (expected: string) =>
    candidatesFor(text, "a.js", { error: { type: "AssertionError", message: "", actual: "'Hello Ann'", expected } })
      .filter(({ family }) => family === "wrong-text")
      .map(patchedText);
  expect(patchesFor("'Hello, Ann'")).toContain(text.replace("Hello", "Hello,"));
  expect(patchesFor("'Goodbye'")).toEqual([]);
});

test("the same edit at a second place is almost as likely as at the first", () => {
  const text = inFunction("g(a + 7);\n  return a <= b + 7;");
  const evidence = evidenceFor(text);
  const [first] = proposersFor(evidence)
    .flatMap((propose) => propose())
    .filter((one) => patchedText(one) === text.replace("7", "8"));
  const seconds = followUps(first!, evidence).filter(({ likelihood }) => likelihood >= 0.89 * first!.likelihood);
  expect(seconds.map(patchedText)).toContain(text.replaceAll("7", "8"));
});

test.each([
  ["i < n - 1", "i < n", "i <= n - 1"],
  ["i <= n + 1", "i <= n", "i < n + 1"],
  ["i > n + 1", "i > n", "i >= n + 1"],
])("for %s, %s is likelier than %s, which does the same", (buggy, plain, roundabout) => {
  const text = `function f(i, n) {\n  if (${buggy}) g();\n}\n`;
  const likelihoodOf = (code: string) =>
    candidatesFor(text).find((one) => patchedText(one) === text.replace(buggy, code))!.likelihood;
  expect(likelihoodOf(plain)).toBeGreaterThan(1.5 * likelihoodOf(roundabout));
});

test("a wrong operator is likelier in code that has just been written than in code that has shipped", () => {
  const text = inFunction("return a - b;");
  const likelihoodAt = (freshness: number) => {
    const evidence = evidenceFor(text);
    const suspects = evidence.suspects.map((suspect) => ({ ...suspect, freshness }));
    return proposersFor({ ...evidence, suspects })
      .flatMap((propose) => propose())
      .find((one) => patchedText(one) === text.replace("-", "+"))!.likelihood;
  };
  expect(likelihoodAt(1)).toBeGreaterThan(2 * likelihoodAt(0));
});
