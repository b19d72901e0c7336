import { relative } from "node:path";
import { members, root } from "./scripts/lib/workspace.mjs";

/** @typedef {import("dependency-cruiser").IForbiddenRuleType} Rule */

const BASE = ["packages/runner", "packages/core"];
const BELOW_LOOP = ["repair", "analyzer", "healer", "profiler", "debugger", "proposal"]
  .map((name) => `packages/${name}`)
  .concat(BASE);
const BELOW_STORE = ["packages/loop", ...BELOW_LOOP];

/**
 * The import table: what the source of each package may import. Imports point down, never up.
 * @type {Record<string, string[]>}
 */
const TABLE = {
  "apps/vscode": ["packages/proposal"],
  "apps/action": ["packages/store", "packages/loop", "packages/proposal", ...BASE],
  "apps/cli": ["apps/service", "packages/store", ...BELOW_STORE],
  "apps/service": ["packages/store", ...BELOW_STORE],
  "packages/store": BELOW_STORE,
  "packages/loop": BELOW_LOOP,
  "packages/repair": BASE,
  "packages/analyzer": ["packages/proposal", ...BASE],
  "packages/healer": BASE,
  "packages/profiler": BASE,
  "packages/debugger": BASE,
  "packages/proposal": BASE,
  "packages/runner": ["packages/core"],
  "packages/core": [],
};

/**
 * These two read the CLI's JSON, and take its types from where they are declared. They import no code from there.
 * @type {Record<string, string>}
 */
const TYPES_FROM = { "apps/vscode": "packages/proposal", "apps/action": "packages/loop" };

const WORKSPACE = "^(packages|apps|tooling)/";
const SOURCE = "^((?:packages|apps)/[^/]+)/src/";

/** @param {string[]} folders */
const inside = (folders) => `^(${folders.join("|")})/`;

/** @type {Rule[]} */
const tableRules = Object.entries(TABLE).map(([folder, allowed]) => ({
  name: "import-table",
  comment: `${folder} may import ${allowed.join(", ") || "no other package"}.`,
  from: { path: `^${folder}/src/` },
  to: { path: WORKSPACE, pathNot: inside([folder, ...allowed]) },
}));

/**
 * In the checkout, every package resolves through tsconfig's paths, declared or not. Once installed, it does not.
 * @returns {Rule[]}
 */
function declarationRules() {
  const all = members();
  return all.map(({ dir, manifest }) => {
    const declared = all.filter(
      (other) =>
        other.dir === dir ||
        other.manifest.name in (manifest.dependencies ?? {}) ||
        relative(root, other.dir) === TYPES_FROM[relative(root, dir)],
    );
    return {
      name: "undeclared-package",
      comment: `Add it to the dependencies of ${manifest.name}.`,
      from: { path: `^${relative(root, dir)}/src/` },
      to: { path: WORKSPACE, pathNot: inside(declared.map((other) => relative(root, other.dir))) },
    };
  });
}

/** The folders of `packages/loop/src`, from the top. Each imports only those after it, and the files beside them. */
const LOOP = [
  "commands",
  "report",
  "explain",
  "propose",
  "questions",
  "validate",
  "screen",
  "localise",
  "failure",
  "session",
];

/** @type {Rule[]} */
const loopRules = [...LOOP.map((folder) => `${folder}/`), "(?!index)[^/]+$"].map((from, index) => ({
  name: "loop-imports-down",
  comment: `The order is ${LOOP.join(", ")}. Move what both need to the lower one.`,
  from: { path: `^packages/loop/src/${from}` },
  to: { path: `^packages/loop/src/(index\\.ts|(${LOOP.slice(0, index).join("|")})/)` },
}));

/** @type {Rule[]} */
const rules = [
  ...tableRules,
  ...loopRules,
  {
    name: "loop-has-no-cycle",
    from: { path: "^packages/loop/src/" },
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "loop-folder-in-order",
    comment: "Give the new folder its place in LOOP, in tooling/dependency-cruiser.mjs.",
    from: { path: "^packages/loop/src/" },
    to: { path: "^packages/loop/src/[^/]+/", pathNot: `^packages/loop/src/(${LOOP.join("|")})/` },
  },
  ...declarationRules(),
  {
    name: "not-in-the-table",
    comment: "Give the new package a row in tooling/dependency-cruiser.mjs.",
    from: { path: SOURCE, pathNot: inside(Object.keys(TABLE)) },
    to: { path: WORKSPACE, pathNot: "^$1/" },
  },
  {
    name: "store-imports-types",
    comment: "The store implements interfaces that other packages declare. Only core's code may run in it.",
    from: { path: "^packages/store/src/" },
    to: { path: WORKSPACE, pathNot: inside(["packages/store", "packages/core"]), dependencyTypesNot: ["type-only"] },
  },
  ...Object.entries(TYPES_FROM).map(([app, types]) => ({
    name: "only-types",
    from: { path: `^${app}/src/` },
    to: { path: `^${types}/`, dependencyTypesNot: /** @type {["type-only"]} */ (["type-only"]) },
  })),
  {
    name: "past-the-index",
    comment: "Import another package by its name, which gives its index.",
    from: { path: SOURCE },
    to: { path: WORKSPACE, pathNot: ["^$1/", "^[^/]+/[^/]+/src/index\\.ts$"] },
  },
  {
    name: "core-needs-only-pino",
    from: { path: "^packages/core/src/" },
    to: { path: "node_modules/", pathNot: "node_modules/pino/" },
  },
  {
    name: "undeclared-dependency",
    comment: "It resolves in the checkout only. Add it to the package's dependencies.",
    from: { path: SOURCE },
    to: { dependencyTypes: ["npm-no-pkg", "npm-unknown"] },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: ["node_modules", "\\.(py|sh)$"] },
    exclude: { path: "^(packages|apps)/[^/]+/(dist|test)/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
