import { expect, test } from "vitest";
import { importsOf } from "../api/imports.js";
import { parseLibrary } from "../api/libraries.js";
import { promisedIn, reportOf } from "../api/promise.js";

const money = parseLibrary(
  "money",
  "interface Price { cents: number }\ninterface Rate {}\nexport type { Price, Rate };",
);
const shop = parseLibrary(
  "shop",
  `import { Price } from "@dbg/money";
interface Cart { price: Price; pack: boolean }
declare function total(cart: Cart): number;
declare function pack(): void;
export { type Cart, pack, total };`,
);

function exportsPromisedBy(path: string, text: string): string[] {
  const promised = promisedIn([money, shop], [{ path, text }]);
  return [money, shop].flatMap((one) => reportOf(one, promised.get(one.name)!).match(/(?<=^export )\w+/gm) ?? []);
}

test.each([
  ["docs/a.md", '```js\nimport { total } from "@dbg/shop";\n```'],
  ["docs/a.md", "`total(cart)` of `@dbg/shop`"],
  ["packages/shop/README.md", "| `total` | Adds up. |"],
])("%s promises an export, and the types that it needs, by:\n%s", (path, text) => {
  expect(exportsPromisedBy(path, text)).toEqual(["Price", "Cart", "total"]);
});

test.each(["`total` on a page about something else", "The total of `@dbg/shop`, and `npm pack`"])(
  "nothing is promised by: %s",
  (text) => expect(exportsPromisedBy("docs/a.md", text)).toEqual([]),
);

test.each([
  'import { total as sum } from "@dbg/shop";',
  'export { total } from "@dbg/shop";',
  'const { total } = await import("@dbg/shop");',
  '(await import("@dbg/shop")).total();',
  'type Total = typeof import("@dbg/shop").total;',
])("an export is imported by: %s", (text) => {
  expect(importsOf("a.ts", text)).toEqual([{ library: "shop", name: "total" }]);
});
