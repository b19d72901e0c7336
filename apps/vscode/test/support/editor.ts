import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { chromium, type Locator, type Page } from "playwright-core";
import { DBG, root, writeFiles } from "./projects.js";

const run = promisify(execFile);
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const CHROMIUM = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file)) ?? "/usr/bin/chromium";
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];

const SETTINGS = {
  "dbg.path": DBG,
  "security.workspace.trust.startupPrompt": "never",
  "files.autoSave": "off",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "editor.minimap.enabled": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "typescript.disableAutomaticTypeAcquisition": true,
  "json.schemaDownload.enable": false,
  "npm.fetchOnlinePackageInfo": false,
};

/** Packs the extension, installs it in a code-server of its own on loopback, and opens that in Chromium. */
export async function startEditor(codeServer: string, home: string) {
  const vsix = join(home, "dbg.vsix");
  const withCertificates = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.DBG_TEST_CA_CERTS };
  await run(process.execPath, [join(root, "apps/vscode/scripts/pack.mjs"), vsix], { env: withCertificates });

  const password = randomUUID();
  writeFiles(home, {
    "config.yaml": `bind-addr: 127.0.0.1:0\nauth: password\npassword: ${password}\n`,
    "data/User/settings.json": JSON.stringify(SETTINGS),
  });
  // The Node that lies beside code-server may be newer than ours, and its extension host needs that one.
  const PATH = `${dirname(codeServer)}${delimiter}${process.env.PATH}`;
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const own = ["--config", join(home, "config.yaml"), "--user-data-dir", join(home, "data")];
  own.push("--extensions-dir", join(home, "extensions"));
  await run(codeServer, [...own, "--install-extension", vsix], { env });

  const browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
  const flags = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];
  const server = spawn(codeServer, [...own, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const stop = async (): Promise<void> => {
    await browser.close();
    if (server.exitCode !== null) return;
    process.kill(-server.pid!);
    await once(server, "exit");
  };
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const found = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text));
        if (found) resolve(found[0]);
      });
      server.on("exit", () => reject(new Error("code-server ended before it listened.")));
    });
    const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
    page.setDefaultTimeout(45_000);
    await page.route(
      (url) => url.origin !== origin,
      (route) => route.abort(),
    );
    await page.request.post(`${origin}/login`, { form: { password }, maxRedirects: 0 });
    return { ...actions(page, origin), page, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function actions(page: Page, origin: string) {
  const input = page.locator(".quick-input-box input");
  const row = (text: string): Locator => page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
  const toast = (text: string | RegExp): Locator => page.locator(".notification-toast", { hasText: text }).first();

  async function command(title: string): Promise<void> {
    // The palette does not take in commands that are registered while it is open.
    for (let tries = 20; ; tries--) {
      try {
        await page.keyboard.press("F1");
        await input.fill(`>${title}`, { timeout: 3000 });
        return await row(title).click({ timeout: 3000 });
      } catch (error) {
        if (tries === 0) throw error;
        await page.keyboard.press("Escape");
      }
    }
  }

  return {
    command,
    row,
    toast,
    dialog: page.locator(".monaco-dialog-box"),
    async open(kind: "folder" | "workspace", path: string): Promise<void> {
      await page.goto(`${origin}/?${kind}=${encodeURIComponent(path)}`);
      await page.locator(".explorer-item").first().waitFor();
    },
    async trust(): Promise<void> {
      await command("Workspaces: Manage Workspace Trust");
      await page
        .getByRole("button", { name: /^Trust\b/ })
        .first()
        .click();
      await page
        .getByText(/You trust this (folder|workspace)/)
        .first()
        .waitFor();
      await command("View: Close All Editors");
    },
    async typeCommand(text: string): Promise<void> {
      await page.getByPlaceholder("The command that fails").fill(text);
      await row(text).waitFor();
      await page.keyboard.press("Enter");
    },
    async click(notification: string | RegExp, button: string): Promise<void> {
      await toast(notification).getByRole("button", { name: button, exact: true }).click();
    },
    async shoot(name: string): Promise<void> {
      const folder = process.env.DBG_TEST_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
    },
  };
}
