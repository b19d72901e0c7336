import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { root } from "./scripts/lib/workspace.mjs";

const nodeGlobals = Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, "readonly"]));

export default defineConfig(
  // Fixtures are the input of tests, and often wrong on purpose.
  globalIgnores(["**/dist/", "**/.dbg/", "**/.turbo/", ".build/", "**/fixtures/"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: nodeGlobals, parserOptions: { tsconfigRootDir: root } },
    rules: {
      eqeqeq: ["error", "smart"],
      // prettier breaks lines in the way that this forbids.
      "no-unexpected-multiline": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.cjs", "examples/cart/**"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["examples/invoice/test/**"],
    languageOptions: { globals: { describe: "readonly", it: "readonly" } },
  },
  {
    files: ["{packages,apps}/*/src/**/*.ts"],
    languageOptions: { parserOptions: { project: "tsconfig.json" } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": "error",
      "@typescript-eslint/return-await": ["error", "error-handling-correctness-only"],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["packages/*/src/**"],
    rules: { "no-console": "error" },
  },
  {
    // In a test, a wrong `!` fails the test, which is what a check in its place would do.
    files: ["**/test/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
);
