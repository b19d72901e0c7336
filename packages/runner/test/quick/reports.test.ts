import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readCargoTest } from "../../src/toolchains/formats/cargo-test.js";
import { readReport } from "../../src/toolchains/formats/index.js";
import { ProjectFiles } from "../../src/toolchains/project-files.js";
import { joinReports, readReports } from "../../src/toolchains/toolchain.js";

function projectWith(sources: Record<string, string>) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "reports-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const write = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  };
  for (const [file, text] of Object.entries(sources)) write(file, text);
  const files = new ProjectFiles(root, Object.keys(sources));
  const read = (report: string) => {
    write("out/report", report);
    return joinReports(files.written("out/*").map((text) => readReport(text, files)));
  };
  return { root, files, read };
}

const JUNIT = `<?xml version="1.0"?>
<testsuites><testsuite name="shop.FeeTest">
  <testcase classname="shop.FeeTest" name="free()" time="0.25"><failure message="expected: &lt;0&gt;" type="java.lang.AssertionError">
    at org.junit.Fee.fail(Fee.java:9)
    at app//shop.Fee.of(Fee.java:3)</failure></testcase>
  <testcase classname="shop.FeeTest$Inner" name="later"><skipped/></testcase>
  <testcase name="paid"/>
</testsuite></testsuites>`;

test("JUnit XML gives each test its file, and only the project's own frames a path", () => {
  const { root, read } = projectWith({ "src/main/shop/Fee.java": "", "src/test/shop/FeeTest.java": "" });
  const { tests } = read(`\uFEFF${JUNIT.replaceAll("\n", "\r\n")}`);
  expect(tests.map(({ name, status, file }) => [name, status, file])).toEqual([
    ["FeeTest > free", "failed", "src/test/shop/FeeTest.java"],
    ["FeeTest$Inner > later", "skipped", "src/test/shop/FeeTest.java"],
    ["FeeTest > paid", "passed", "src/test/shop/FeeTest.java"],
  ]);
  expect(tests[0]).toMatchObject({ durationMs: 250, error: { type: "AssertionError", message: "expected: <0>" } });
  expect(tests[0]?.error?.stack.match(/\/\S+:\d+/g)).toEqual([`${root}/src/main/shop/Fee.java:3`]);
});

const TAP =
  "TAP version 14\n# Subtest: fee\n    not ok 1 - free\n    # wanted 0\n    ok 2 - later # SKIP\n    1..2\nnot ok 1 - fee\nok 2 - tax\n1..2\n";

test("TAP gives the innermost tests", () => {
  const { tests } = projectWith({}).read(TAP);
  expect(tests.map(({ name, status }) => [name, status])).toEqual([
    ["fee > free", "failed"],
    ["fee > later", "skipped"],
    ["tax", "passed"],
  ]);
});

const GO = [
  ["run", "TestFee"],
  ["output", "TestFee/free", "    fee_test.go:7: got 499\n"],
  ["fail", "TestFee/free"],
  ["pass", "TestFee/paid"],
  ["fail", "TestFee"],
  ["run", "TestCrash"],
]
  .map(([Action, Test, Output]) => JSON.stringify({ Action, Package: "example.com/shop/fee", Test, Output }))
  .join("\n");

test("Go's events give subtests, and a test that never ends has failed", () => {
  const { root, read } = projectWith({ "go.mod": "module example.com/shop", "fee/fee_test.go": "func TestFee(" });
  expect(read(GO).tests).toMatchObject([
    {
      name: "TestFee/free",
      file: "fee/fee_test.go",
      error: { message: "got 499", stack: `${root}/fee/fee_test.go:7: got 499\n` },
    },
    { name: "TestFee/paid", status: "passed" },
    { name: "TestCrash", status: "failed" },
  ]);
});

const CARGO = `     Running unittests src/lib.rs (target/debug/deps/shop_fee-0123456789abcdef)
test fee::tests::free ... FAILED
test fee::tests::big - should panic ... ok

---- fee::tests::free stdout ----
thread 'fee::tests::free' panicked at fee/src/fee.rs:9:5:
left != right

failures:
test result: FAILED. finished in 0.02s
   Doc-tests shop_fee
test fee/src/lib.rs - of (line 3) ... ignored
`;

test("Cargo's output gives each test the file of its module, in its own package", () => {
  const { files } = projectWith({
    ...{ "tax/Cargo.toml": 'name = "tax"', "tax/src/fee.rs": "fn free(", "fee/Cargo.toml": 'name = "shop-fee"' },
    ...{ "fee/src/fee.rs": "fn free( fn big(", "fee/src/lib.rs": "mod fee;" },
  });
  expect(readCargoTest(CARGO, files).tests).toMatchObject([
    { name: "fee::tests::free", file: "fee/src/fee.rs", error: { message: "left != right" } },
    { name: "fee::tests::big", status: "passed" },
    { name: "fee/src/lib.rs - of", status: "skipped", file: "fee/src/lib.rs" },
  ]);
});

const COVERAGE = [
  "TN:\nSF:/build/shop/fee.c\nDA:2,1\nDA:3,10\nDA:4,0\nend_of_record\n",
  "mode: set\nexample.com/shop/fee.c:2.1,3.9 1 1\nexample.com/shop/fee.c:4.1,4.9 1 0\n",
  '<coverage><class filename="fee.c"><lines><line number="2" hits="1"/><line number="3" hits="2"/><line number="4" hits="0"/></lines></class></coverage>',
  '<report><package name="shop"><sourcefile name="fee.c"><line nr="2" ci="1"/><line nr="3" ci="4"/><line nr="4" ci="0"/></sourcefile></package></report>',
];

test.each(COVERAGE)("coverage gives the lines that ran: %#", (report) => {
  expect(projectWith({ "shop/fee.c": "" }).read(report).lines).toEqual(new Map([["shop/fee.c", new Set([2, 3])]]));
});

test("a report from before the run is not read", async () => {
  const { root, files } = projectWith({ "old.xml": JUNIT });
  fs.utimesSync(path.join(root, "old.xml"), 1, 1);
  expect((await readReports(["*.xml"], files)).tests).toEqual([]);
});

test("a report that a crash cut off gives no test that the whole one lacks", () => {
  const { read } = projectWith({});
  fc.assert(
    fc.property(fc.constantFrom(JUNIT, TAP, GO, ...COVERAGE), fc.nat(600), (report, length) => {
      expect(read(report.slice(0, length)).tests.length).toBeLessThanOrEqual(read(report).tests.length);
    }),
    { seed: 3, numRuns: 150 },
  );
});
