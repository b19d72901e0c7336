import { createPatch } from "@dbg/proposal";
import { expect, test } from "vitest";
import { strategyOfDraft } from "../../src/propose/remedy.js";

test.each([
  ["try { return total(cart); } catch (error) {\n  return 0;\n}", "workaround"],
  ["try:\n    return total(cart)\nexcept Exception:\n    return None", "workaround"],
  ["try:\n    return total(cart)\nexcept KeyError:\n    return None", "direct"],
  ["try { return total(cart); } catch (error) {\n  return retry(error);\n}", "direct"],
])("an author's %j is labelled %s", (after, strategy) => {
  const patch = createPatch([
    { file: "a", before: Buffer.from("return total(cart)\n"), after: Buffer.from(`${after}\n`) },
  ]);
  expect(strategyOfDraft(patch, "direct", { changes: [], codebase: { whyProtected: () => null } } as never)).toBe(
    strategy,
  );
});
