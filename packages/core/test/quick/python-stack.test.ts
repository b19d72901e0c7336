import { expect, test } from "vitest";
import { parseStack } from "../../src/stack.js";

const places = (text: string): string[] =>
  parseStack(text).map((frame) => `${frame.location}:${frame.line} ${frame.function}`);

const TRACEBACK = `Traceback (most recent call last):
  File "<frozen runpy>", line 198, in _run_module_as_main
  File "/my shop/main.py", line 9, in <module>
    total([])
  File "/my shop/cart.py", line 2, in total
    return items[0]
           ~~~~~^^^
IndexError: list index out of range
`;
const FRAMES = ["/my shop/cart.py:2 total", "/my shop/main.py:9 null"];

test("reads each traceback innermost first", () => {
  expect(places(TRACEBACK + TRACEBACK)).toEqual([...FRAMES, ...FRAMES]);
});

test("reads a traceback behind a prefix or inside JSON", () => {
  expect(places(TRACEBACK.replace(/^/gm, "web-1 | "))).toEqual(FRAMES);
  expect(places(JSON.stringify({ error: TRACEBACK }))).toEqual(FRAMES);
});

test("reads pytest's long and short reports, and not its warnings", () => {
  const report = `_______ test_total _______
>       total([])
test_cart.py:5: 
_ _ _ _ _ _
src/cart.py:2: IndexError
_______ test_short _______
test_cart.py:8: in test_short
src/cart.py:4: in first
======= warnings summary =======
  src/cart.py:1: DeprecationWarning: old
`;
  expect(places(report)).toEqual([
    "src/cart.py:2 null",
    "test_cart.py:5 null",
    "src/cart.py:4 first",
    "test_cart.py:8 test_short",
  ]);
});

test("keeps the order of faulthandler, which writes the innermost frame first", () => {
  expect(places('  File "a.py", line 2 in inner\n  File "a.py", line 5 in outer')).toEqual([
    "a.py:2 inner",
    "a.py:5 outer",
  ]);
});
