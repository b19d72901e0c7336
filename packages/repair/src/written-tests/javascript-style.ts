import path from "node:path/posix";
import type { Seam } from "./seam.js";
import { freeName, nearestTest, textOf, type Setting, type TestCase, type TestStyle } from "./style.js";

type Runner = "vitest" | "jest" | "mocha" | "node:test";

const LOADER = /--(?:import|loader|require)[ =][\w@./-]+|--experimental-(?:strip|transform)-types/g;

/** The project's own runner, and then node:test in case that one does not start. */
export function javascriptStyles(seam: Seam, setting: Setting): TestStyle[] {
  const manifest = textOf(setting, path.join(setting.snapshot.project.cwd, "package.json"));
  const started = `${setting.command.join(" ")} ${/"test"\s*:\s*"(.*)"/.exec(manifest)?.[1] ?? ""}`;
  const others = ["vitest", "jest", "mocha"] as const;
  const usesNodeTest = nearestTest(setting, seam.source)?.text.includes("node:test");
  const own =
    others.find((name) => started.includes(name)) ??
    others.find((name) => !usesNodeTest && manifest.includes(`"${name}":`));
  const loaders =
    started.match(LOADER)?.flatMap((flag) => flag.split(" ")) ?? (/\btsx /.test(started) ? ["--import", "tsx"] : []);
  return [...(own ? [own] : []), "node:test" as const].map((runner) => styleOf(runner, loaders, seam, setting));
}

function styleOf(runner: Runner, loaders: readonly string[], { source, imported }: Seam, setting: Setting): TestStyle {
  const { cwd } = setting.snapshot.project;
  const model = nearestTest(setting, source);
  const { name: stem, ext } = path.parse(source.path);
  const isTyped = /ts/.test(ext);
  const isModule = runner === "vitest" || ext === ".mjs" || /^(import|export)\s/m.test(source.text);
  const extension = runner === "vitest" && ext === ".cjs" ? ".mjs" : ext.replace(/x$/, "");
  const kind = model?.path.includes(".spec.") ? "spec" : "test";
  const folder = model ? path.dirname(model.path) : path.join(cwd, "test");
  const file = freeName(setting, folder, (suffix) => `${stem}.regression${suffix}.${kind}${extension}`);

  const habits = `${model?.text ?? ""}\n${source.text}`;
  const mark = /(?:from |require\()(["'])/.exec(habits)?.[1] ?? '"';
  const quoted = (text: string): string => (/['"\\]/.test(text) ? JSON.stringify(text) : mark + text + mark);
  const relative = path.relative(folder, source.path).replace(/^(?!\.\.\/)/, "./");
  const habit = /from ["']\.[^"']*?(\.[cm]?[jt]s)?["']/.exec(habits);
  const usual = habit ? (habit[1] ?? "") : runner === "node:test" ? ext : "";
  const ending = usual.endsWith("js") ? ext.replace(/tsx?/, "js") : usual && ext;
  const specifier = isTyped ? relative.slice(0, -ext.length) + ending : relative;
  const load = (binding: string, from: string): string =>
    isModule ? `import ${binding} from ${quoted(from)};` : `const ${binding} = require(${quoted(from)});`;

  const write = ({ name, call, expected, isAsync, mayBreakTypes }: TestCase): string => {
    const hasExpect = runner === "vitest" || runner === "jest";
    const value = isAsync ? `await ${call}` : call;
    const check = hasExpect ? `expect(${value}).toEqual(${expected})` : `assert.deepEqual(${value}, ${expected})`;
    const head = [
      mayBreakTypes && isTyped && "// @ts-nocheck",
      expected !== undefined && !hasExpect && load("assert", "node:assert/strict"),
      runner === "node:test" && load("test", runner),
      runner === "vitest" && load(expected === undefined ? "{ test }" : "{ expect, test }", runner),
      load(imported.isDefault ? imported.name : `{ ${imported.name} }`, specifier),
    ].filter((line) => line !== false);
    const opening = `${runner === "mocha" ? "it" : "test"}(${quoted(name)}, ${isAsync ? "async " : ""}() => {`;
    return [...head, "", opening, `  ${expected === undefined ? value : check};`, "});", ""].join("\n");
  };

  const typed = path.relative(cwd, file);
  const commands = {
    "node:test": ["node", ...loaders, "--test", typed],
    vitest: ["npx", "vitest", "run", typed],
    jest: ["npx", "jest", typed],
    mocha: ["npx", "mocha", ...loaders, typed],
  };
  return { file, command: commands[runner], write };
}
