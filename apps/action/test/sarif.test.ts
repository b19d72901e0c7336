/* eslint-disable @typescript-eslint/no-explicit-any */
import fs from "node:fs";
import path from "node:path";
import type { FixOptions } from "@dbg/loop";
import { createPatch, toSarif, type FileChange, type Proposal } from "@dbg/proposal";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newProject } from "../../cli/test/support/cli.js";
import { fixed, notFailing, unfixed } from "../../cli/test/support/proposals.js";
import { tool } from "./support/tools.js";

const search = vi.hoisted(() => vi.fn<(options: FixOptions) => Promise<Proposal>>());
vi.mock("@dbg/loop", () => ({ fix: search, locate: search }));

const schemaFile = tool("sarif.json");
const { $schema: _, id: __, ...schema } = schemaFile ? JSON.parse(fs.readFileSync(schemaFile, "utf8")) : ({} as any);
const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);

function resultsIn(text: string): any[] {
  const log = JSON.parse(text);
  validate(log);
  expect([log.version, validate.errors]).toEqual(["2.1.0", null]);
  return log.runs[0].results;
}

const resultOf = (proposal: Proposal, root = "/"): any => resultsIn(JSON.stringify(toSarif(proposal, { root })))[0];
const patching = (...changes: FileChange[]) => fixed({ remedy: { ...fixed().remedy!, patch: createPatch(changes) } });

test("the manual's command prints one result, at the cause, as do locate and show", async () => {
  search.mockResolvedValue(fixed());
  const project = newProject();
  const manual = fs.readFileSync(path.join(import.meta.dirname, "../../../docs/ci.md"), "utf8");

  const { status, stdout } = await project.dbg(/^dbg (.*sarif.*) >/m.exec(manual)![1]!.split(" "));

  const region = { startLine: 3, startColumn: 21, endColumn: 23 };
  expect(status).toBe(0);
  expect(resultsIn(stdout)).toMatchObject([
    {
      locations: [{ physicalLocation: { artifactLocation: { uri: "src/cart.js" }, region } }],
      partialFingerprints: { "dbgFailure/v1": "f1" },
    },
  ]);
  expect((await project.dbg(["proposals", "show", "7f3a", "--format", "sarif"])).stdout).toBe(stdout);
  expect((await project.dbg(["locate", "--format", "sarif", "--", "x"])).stdout).toBe(stdout);
});

test("the replacements give exactly the patched file", () => {
  const lines = fc.array(fc.constantFrom("a\n", "b\r\n", "\n", "😀\r é\n", "c"), { maxLength: 20 });
  fc.assert(
    fc.property(fc.constantFrom("", "\uFEFF"), lines, lines, (mark, old, next) => {
      const before = old.join("");
      const after = next.join("");
      fc.pre(before !== after);
      const { fixes } = resultOf(
        patching({ file: "a", before: Buffer.from(mark + before), after: Buffer.from(mark + after) }),
      );
      const starts = [0, ...[...before.matchAll(/\n/g)].map(({ index }) => index + 1)];
      let text = before;
      for (const { deletedRegion: at, insertedContent } of fixes[0].artifactChanges[0].replacements.toReversed()) {
        const from = starts[at.startLine - 1]! + at.startColumn - 1;
        const to = starts[at.endLine - 1]! + at.endColumn - 1;
        text = text.slice(0, from) + insertedContent.text + text.slice(to);
      }
      expect(text).toBe(after);
    }),
  );
});

test("paths are URIs from the repository's top", () => {
  const { root } = newProject({ ".git/HEAD": "", "my app/package.json": "{}" });
  const proposal = patching({ file: "a#b/é%?.js", before: Buffer.from("a\n"), after: Buffer.from("b\n") });
  const { fixes, locations } = resultOf(proposal, path.join(root, "my app"));
  expect(fixes[0].artifactChanges[0].artifactLocation.uri).toBe("my%20app/a%23b/%C3%A9%25%3F.js");
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe("my%20app/src/cart.js");
});

test("only a whole patch is a fix, and a partial one says so", () => {
  expect(resultOf(notFailing())).toBeUndefined();
  expect(resultOf(fixed({ outcome: "partial" })).fixes[0].description.text).toMatch(/^Partial: /);

  const none = resultOf(unfixed({ title: "{0} in fns[i](x)" }));
  expect([none.fixes, none.locations[0].physicalLocation.region]).toEqual([undefined, { startLine: 4 }]);
  expect(none.message.text).toContain("Has no patch: {{0}} in fns\\[i\\](x)");

  const creating = resultOf(patching({ file: "new.js", before: null, after: Buffer.from("a\n") }));
  expect([creating.fixes, creating.properties.patch]).toEqual([undefined, expect.stringContaining("+++ b/new.js")]);
});
