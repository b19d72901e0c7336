import { outlineOf } from "./outline.js";
import type { Script } from "./script.js";

/** `_rate = require("./rate")`, `import_rate = __toESM(require("./rate"))`, `x = await __vite_ssr_import__("/rate.ts")`. */
const LOADING = /(?<![\w$])([\w$]+)\s*=\s*(?:await\s+)?(?:[\w$.]+\()+\s*["']([^"']+)["']/g;

const holders = new WeakMap<Script, { variable: string; specifier: string }[]>();

/**
 * Compilers turn an imported `RATE` into a property, such as `_rate.RATE`. This wraps an expression so that the
 * imports that it mentions have their own names again, unless a variable has the name.
 */
export function withImports(expression: string, script: Script, file: string): string {
  const words = new Set(expression.match(/(?<![\w$])(?<![^.]\.)[\w$]+/g));
  const bindings = outlineOf(file).imports.flatMap(({ local, imported, specifier }) => {
    const holder = words.has(local) ? holderOf(specifier, script) : undefined;
    if (holder === undefined) return [];
    const value = imported === undefined ? holder : `${holder}[${JSON.stringify(imported)}]`;
    return [
      { local, value: `typeof ${local} !== "undefined" || typeof ${holder} === "undefined" ? ${local} : ${value}` },
    ];
  });
  if (bindings.length === 0) return expression;
  return `((${bindings.map(({ local }) => local).join()}) => (${expression}\n))(${bindings.map(({ value }) => value).join()})`;
}

/** vitest has resolved its specifiers to paths, so only their ends can be compared. */
function holderOf(wanted: string, script: Script): string | undefined {
  const all =
    holders.get(script) ??
    [...script.text.matchAll(LOADING)].map(([, variable = "", specifier = ""]) => ({ variable, specifier }));
  holders.set(script, all);
  const holder =
    all.find(({ specifier }) => specifier === wanted) ??
    all.find(({ specifier }) => stem(specifier).endsWith(stem(wanted))) ??
    all.find(({ specifier }) => specifier.includes(`/node_modules/${wanted}/`));
  return holder?.variable;
}

function stem(specifier: string): string {
  return `/${specifier.replace(/^([.@~]+\/)+/, "").replace(/(\/index)?(\.[cm]?[jt]sx?)?(\?.*)?$/, "")}`;
}
