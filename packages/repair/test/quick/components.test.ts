import { expect, test } from "vitest";
import { placesOf, pathAliasesIn } from "../../src/context/imports.js";
import { javascript } from "../../src/languages/javascript/index.js";

const VUE = `<!-- <script>not code</script> -->
<template><p>é {{ a > 1 }}</p></template>
<script lang="ts">export const FLAT = 5</script>
<script setup lang="ts" generic="T extends Array<string>">
const props = withDefaults(defineProps<{ n: number }>(), { n: 1 + 1 });
const fee = props.n > 50 ? 0 : FLAT;
</script>
`;

const switchable = (file: string, text: string) =>
  javascript
    .parse(file, text)!
    .descendants()
    .filter((node) => javascript.probes.canSwitch(node))
    .map((node) => node.text);

test("a component's code is its script blocks, each node at its place in the file", () => {
  const tree = javascript.parse("Fee.vue", VUE)!;
  expect(tree.children.map(({ start, end }) => VUE.slice(start, end).slice(0, 12))).toEqual([
    "export const",
    "const props ",
    "const fee = ",
  ]);
  expect(javascript.syntaxErrors("Fee.vue", javascript.probes.finish(VUE, "Fee.vue"))).toEqual([]);
  expect(javascript.syntaxErrors("Fee.vue", VUE.replace("> 50", ">"))).toHaveLength(1);
});

test("what a component's compiler finds by its form gets no probe", () => {
  expect(switchable("Fee.vue", VUE)).toContain("props.n > 50 ? 0 : FLAT");
  expect(switchable("Fee.vue", VUE).join()).not.toMatch(/1 \+ 1|defineProps/);
  const inSvelte = switchable("Fee.svelte", "<script>let a = $derived(b > 1);\n$: c = a + 1;</script>");
  expect(inSvelte).toEqual(expect.arrayContaining(["b > 1", "a + 1"]));
  expect(inSvelte.join()).not.toMatch(/\$derived|c =/);
});

test("an alias leads where the nearest settings say", () => {
  const files: Record<string, string> = {
    "tsconfig.json": '{ "compilerOptions": { // Aliases\n "baseUrl": "src", "paths": { "@app/*": ["app/*"], } } }',
    "web/package.json": '{ "imports": { "#fee": { "default": "./lib/fee.js" } } }',
  };
  const aliases = pathAliasesIn({
    files: Object.keys(files),
    read: (file: string) => Buffer.from(files[file]!),
  } as never);
  expect(placesOf("@app/cart", "test/a.ts", aliases)).toEqual(["src/app/cart"]);
  expect(placesOf("#fee", "web/a.js", aliases)).toEqual(["web/lib/fee.js"]);
  expect(placesOf("#fee", "test/a.js", aliases)).toEqual([]);
});
