import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import type { startEditor } from "./support/editor.js";
import { BUGGY, DBG, MENDED, MONOREPO, root, scratch, writeFiles } from "./support/projects.js";

const codeServer = process.env.DBG_TEST_CODE_SERVER;

// One editor serves all of these, so each goes on from where the last left off.
describe.skipIf(!codeServer)("the packed extension in code-server", { timeout: 240_000 }, () => {
  let home: string;
  let editor: Awaited<ReturnType<typeof startEditor>>;
  const read = (file: string): string => readFileSync(join(home, file), "utf8");
  const problem = (text: string) => editor.page.locator(".markers-panel .monaco-list-row", { hasText: text }).first();
  const applyButton = () => editor.page.getByRole("button", { name: "Apply Patch" });
  const inserted = () =>
    editor.page.locator(".monaco-diff-editor .editor.modified .view-line", { hasText: "sum" }).first();

  beforeAll(async () => {
    home = scratch();
    cpSync(join(root, "examples/cart"), join(home, "cart"), {
      recursive: true,
      filter: (path) => !path.endsWith(".dbg"),
    });
    writeFiles(join(home, "cart"), {
      ".vscode/settings.json": JSON.stringify({ "dbg.path": ".vscode/dbg", "dbg.command": "node --test" }),
      ".vscode/dbg": `#!/bin/sh\necho "$@" >> "${home}/calls"\nexec node "${DBG}" "$@"\n`,
    });
    writeFiles(join(home, "mono"), { ...MONOREPO, "dbg.config.json": '{ "confidenceThreshold": 1 }' });
    writeFiles(home, {
      "other/.vscode/settings.json": JSON.stringify({ "dbg.path": "/no/[such](command:dbg.report)" }),
      "two.code-workspace": JSON.stringify({ folders: [{ path: "other" }, { path: "mono/packages/ages" }] }),
    });
    editor = await (await import("./support/editor.js")).startEditor(codeServer!, home);
  });

  afterEach(({ task }) => editor.shoot(task.name.replace(/\W+/g, "-").slice(0, 40)));

  afterAll(async () => {
    await editor?.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  test("runs nothing in Restricted Mode", async () => {
    await editor.open("folder", join(home, "cart"));
    for (const title of ["dbg: Fix a Failing Command", "dbg: Apply Patch"]) {
      await editor.command("Notifications: Clear All Notifications");
      await editor.command(title);
      await editor.toast("does nothing in Restricted Mode").waitFor();
    }

    expect(existsSync(join(home, "calls"))).toBe(false);
  });

  test("fixes the suggested command once trusted, and lists suspects with reasons", async () => {
    await editor.command("Notifications: Clear All Notifications");
    await editor.trust();
    await editor.command("dbg: Fix a Failing Command");
    await editor.row("node --test").waitFor();
    await editor.row("npm test").click();
    await editor.toast("Trying edits").waitFor();
    await editor.toast("Fix found").waitFor({ timeout: 150_000 });
    await editor.command("Problems: Focus on Problems View");
    await problem("the error is thrown here").waitFor();
    await problem("Proposed").dblclick();
    await editor.page.locator(".squiggly-warning").first().waitFor();

    expect(read("calls")).toBe("--json fix -- npm test\n");
  });

  test("previews from a quick fix, read-only, and changes no file", async () => {
    await editor.page.mouse.move(200, 500);
    // The editor drops the request while the language's own extension is starting.
    await vi.waitFor(async () => {
      await editor.page.keyboard.press("Control+.");
      await editor.page.locator(".action-widget").getByText("Preview dbg's patch").waitFor({ timeout: 5000 });
    }, 60_000);
    await editor.page.keyboard.press("Enter");
    await editor.page.locator(".monaco-diff-editor .line-insert").first().waitFor();
    await editor.shoot("preview");
    await inserted().click();
    await editor.page.keyboard.type("x");
    await editor.page.getByText("Cannot edit in read-only editor").first().waitFor();

    expect(read("cart/src/cart.js")).toContain("i <= items.length");
  });

  test("does not apply over unsaved edits", async () => {
    await problem("Proposed").dblclick();
    await editor.page.locator(".squiggly-warning").first().waitFor();
    await editor.page.keyboard.press("End");
    await editor.page.keyboard.type(" ");
    await editor.page.locator(".tab", { hasText: "dbg patch" }).click();
    await applyButton().click();
    await editor.toast("unsaved edits in src/cart.js").waitFor();

    expect(read("calls")).not.toContain("accept");
  });

  test("remembers the command, asks about unsaved files, and cancels", async () => {
    await editor.command("Notifications: Clear All Notifications");
    await editor.command("dbg: Locate Suspects");
    await editor.row("last used").getByText("npm test").waitFor();
    await editor.typeCommand("sleep 100");
    await editor.dialog.getByText("src/cart.js").waitFor();
    await editor.shoot("unsaved");
    await editor.dialog.getByRole("button", { name: "Run Without Saving" }).click();
    await editor.click("Running the command", "Cancel");
    await editor.command("dbg: Show Report");
    await editor.page.locator(".output-view").getByText("Cancelled.").waitFor();
  });

  test("applies from the preview, and rolls back", async () => {
    await editor.page.locator(".tab.dirty").click();
    await editor.command("File: Revert File");
    await editor.page.locator(".tab", { hasText: "dbg patch" }).click();
    await applyButton().click();
    await editor.toast("Applied the patch to src/cart.js").waitFor();
    expect(read("cart/src/cart.js")).toContain("i < items.length");
    expect(await editor.page.locator(".tab", { hasText: "dbg patch" }).count()).toBe(0);

    await editor.click("Applied the patch", "Roll Back");
    await editor.toast("Rolled back").waitFor();
    expect(read("cart/src/cart.js")).toContain("i <= items.length");
  });

  test("previews an alternative, and applies that one", async () => {
    await editor.command("dbg: Preview a Patch");
    await editor.row("rolled back").click();
    await editor.row("alternative 1").click();
    await editor.page.locator(".tab", { hasText: "alternative 1" }).waitFor();
    await applyButton().click();
    await editor.dialog.getByRole("button", { name: "Apply Anyway" }).click();
    await editor.toast("Applied the patch").waitFor();

    expect(read("calls")).toMatch(/accept \w+ --alternative 1\n$/);
  });

  test("says what to do when dbg is missing, and makes no link of a project's text", async () => {
    await editor.open("workspace", join(home, "two.code-workspace"));
    await editor.trust();
    await editor.command("dbg: Preview a Patch");
    await editor.row("other").click();
    await editor.toast("Set dbg.path").getByRole("button", { name: "Open Settings" }).waitFor();

    expect(await editor.toast("command:dbg.report").locator(".notification-list-item-message a").count()).toBe(0);
  });

  test("marks a partial patch, in a project above the second folder", async () => {
    await editor.command("Notifications: Clear All Notifications");
    await editor.command("dbg: Fix a Failing Command");
    await editor.row("ages").click();
    await editor.typeCommand("node check.js");
    await editor.click("Partial patch", "Preview");
    await editor.page.locator(".tab", { hasText: "dbg patch, partial" }).waitFor();
    await editor.command("Problems: Focus on Problems View");
    await problem("Proposed (partial").waitFor();
    await applyButton().click();
    await editor.dialog.getByText("This is partial").waitFor();

    expect(read("mono/packages/ages/src/of age.js")).toBe(BUGGY);
  });

  test("keeps CRLF and the byte-order mark", async () => {
    await editor.dialog.getByRole("button", { name: "Apply Anyway" }).click();
    await editor.toast("Applied the patch").waitFor();
    expect(read("mono/packages/ages/src/of age.js")).toBe(MENDED);

    await editor.command("dbg: Roll Back Patch");
    await editor.row("mono/packages/ages").click();
    await editor.row("accepted").click();
    await vi.waitFor(() => expect(read("mono/packages/ages/src/of age.js")).toBe(BUGGY), 30_000);
  });

  test("saves before a run, and rejects", async () => {
    await editor.page.locator(".explorer-item", { hasText: "check.js" }).click();
    await editor.page.locator(".view-line", { hasText: "deepEqual" }).click();
    await editor.page.keyboard.press("Control+End");
    await editor.page.keyboard.type("// saved");
    await editor.command("Notifications: Clear All Notifications");
    await editor.command("dbg: Fix a Failing Command");
    await editor.row("mono/packages/ages").click();
    await editor.row("last used").click();
    await editor.dialog.getByRole("button", { name: "Save and Run" }).click();
    await editor.click("Partial patch", "Preview");
    await editor.page.getByRole("button", { name: "Reject Proposal" }).click();
    await editor.toast("Rejected proposal").waitFor();

    expect(read("mono/packages/ages/check.js")).toContain("// saved");
    expect(read("mono/packages/ages/src/of age.js")).toBe(BUGGY);
  });

  test("locates suspects without a patch", async () => {
    await editor.command("dbg: Locate Suspects");
    await editor.row("mono/packages/ages").click();
    await editor.row("last used").click();
    await editor.click("The first suspect is packages/ages/", "Suspects");
    await problem("Suspect 1").waitFor();
  });
});
