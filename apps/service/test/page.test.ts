import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const DBG = join(root, "bin/dbg.cjs");
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const CHROMIUM = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file)) ?? "/usr/bin/chromium";
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
const run = promisify(execFile);

const shop = realpathSync(mkdtempSync(join(tmpdir(), "dbg-page-")));
const shipping = () => readFileSync(join(shop, "src/shipping.js"), "utf8");

let server: ChildProcess;
let browser: Browser;
let page: Page;
let origin: string;
let tokens: { ada: string; guest: string };

/** Console errors, uncaught errors, and requests to anywhere but the server. */
const mishaps: string[] = [];

beforeAll(async () => {
  cpSync(join(root, "examples/otel-shop"), shop, { recursive: true, filter: (path) => !path.endsWith(".dbg") });
  const [ada, guest] = await Promise.all([makeToken("ada", "ingest,read,approve"), makeToken("guest", "read")]);
  tokens = { ada: ada.token, guest: guest.token };
  writeFileSync(join(shop, "dbg.service.json"), JSON.stringify({ tokens: [ada.entry, guest.entry] }));

  server = spawn(
    process.execPath,
    [DBG, "serve", "--config", "dbg.service.json", "--port", "0", "-C", shop, "--", "node", "--test"],
    {
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  [origin, browser] = await Promise.all([
    addressOf(server),
    chromium.launch({ executablePath: CHROMIUM, args: QUIET }),
  ]);

  page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("pageerror", (error) => mishaps.push(String(error)));
  page.on("request", (request) => request.url().startsWith(`${origin}/`) || mishaps.push(request.url()));
});

afterEach(() => expect(mishaps.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  if (server?.kill()) await once(server, "exit");
  rmSync(shop, { recursive: true, force: true });
});

// One server and one search serve all of these, so each goes on from where the last left off.
describe("a visit to the page", () => {
  let proposalUrl: string;
  let runUrl: string;

  test("asks for a token, says when it is wrong, and keeps the right one in the tab alone", async () => {
    await page.goto(origin);
    await signIn("wrong");
    await page.getByRole("alert").getByText("does not know this token").waitFor();
    await signIn(tokens.ada);
    await heading("Inbox").waitFor();

    expect(await page.evaluate(() => [Object.values(sessionStorage), localStorage.length, document.cookie])).toEqual([
      [tokens.ada],
      0,
      "",
    ]);
    forgive(401);
  });

  test("tells an empty inbox where to send logs", async () => {
    await heading("Nothing is waiting for you").waitFor();

    expect(await main()).toContain(`curl ${origin}/v1/logs`);
  });

  test("shows an error that the OpenTelemetry SDK reports as a proposal, without a reload", async () => {
    const env = {
      NODE_PATH: join(root, "apps/service/node_modules"),
      OTEL_EXPORTER_OTLP_ENDPOINT: origin,
      OTEL_EXPORTER_OTLP_HEADERS: `Authorization=Bearer ${tokens.ada}`,
    };
    await run(process.execPath, ["src/main.js"], { cwd: shop, env });

    await link(/TypeError in shop.*3 occurrences/).click();
    await heading("Root cause").waitFor();

    expect(await page.locator(".blamed").innerText()).toContain("return rateFor(order.grams).price;");
    expect(await main()).toContain("There is no patch.");
    expect(await main()).toContain("Not calibrated");
  });

  test("charts the pattern, with its sample lines", async () => {
    await link(/Chart and samples|Pattern 1/).click();

    expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toMatch(/^[1-3] occurrences?, /);
    expect(await page.locator(".samples").innerText()).toContain(
      "Cannot read properties of undefined (reading 'price')",
    );
  });

  test("follows a run live, through to its patch", async () => {
    await button("Start a fix").click();
    await button("Start").click();
    await page.locator("[aria-current=step]").waitFor();
    runUrl = page.url();
    // The next test's logs are analysed meanwhile.
    await sendError(HOSTILE);
    await link("Open the proposal").waitFor({ timeout: 100_000 });
    await page.getByRole("log").getByText("Done", { exact: true }).waitFor();

    const steps = await page.getByRole("log").locator("strong").allInnerTexts();
    expect(steps.join(" ")).toMatch(/^Queued .*Reproduce .*Search .*Validate .*Done$/);

    await link("Open the proposal").click();
    await heading("Patch").waitFor();
    proposalUrl = page.url();
    expect(await page.locator(".lead .added mark").allInnerTexts()).toEqual([" - 1"]);
  });

  test("keeps hostile log text as text, and names its hidden characters", async () => {
    await link("Patterns").click();
    await link(/onerror/)
      .first()
      .click();

    expect(await page.locator(".samples").innerText()).toContain('<img src="x" onerror="alert(1)"><script>');
    expect(await page.locator(".samples .control").allInnerTexts()).toContain("U+202E");
    expect(await page.locator("main :is(img, script)").count()).toBe(0);

    await link("Open the proposal").click();
    await heading("Root cause").waitFor();
    expect(await main()).toContain("<img");
    expect(await main()).not.toContain("\u202e");
    expect(await page.locator("main :is(img, script)").count()).toBe(0);
  });

  test("never scrolls sideways on a phone", async () => {
    const hostileProposal = page.url();
    await page.setViewportSize({ width: 375, height: 700 });
    const lists = ["", "patterns", "runs", "audit"].map((name) => `${origin}/#/${name}`);

    for (const url of [...lists, hostileProposal, runUrl, proposalUrl]) {
      await visit(url);
      await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
      // A card clips what does not fit, so its content must fit too.
      const overflowing = await page
        .locator("html, .card, .code")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.outerHTML));
      expect(overflowing, url).toEqual([]);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test("patches the file by keyboard alone, and by no single key", async () => {
    await visit(`${origin}/#/`);
    for (let rows = await page.locator(".row").count(); rows > 0; rows--) {
      await press("j");
      if ((await page.locator(":focus").innerText()).includes("Verified patch")) break;
    }
    await press("Enter");
    await heading("Patch").waitFor();

    await press("a");
    expect(await page.getByRole("dialog").innerText()).toContain("This patches src/shipping.js in the work tree");
    await press("Enter");
    await page.keyboard.type("Heavy parcels");
    expect(shipping()).toContain("RATES[RATES.length];");

    await press("Tab", "Tab", "Enter");
    await page.getByRole("status").getByText("Accepted by ada").waitFor();
    expect(shipping()).toContain("RATES[RATES.length - 1];");
    expect(await page.locator(".history").innerText()).toContain("Heavy parcels");
  });

  test("rolls the patch back", async () => {
    await button("Roll back…").click();
    await button("Roll back").click();
    await page.getByRole("status").getByText("Rolled back by ada").waitFor();

    expect(shipping()).toContain("RATES[RATES.length];");
  });

  test("says why a patch no longer applies, and what to do", async () => {
    writeFileSync(join(shop, "src/shipping.js"), "// rewritten\n");
    await button("Accept…").click();
    await button("Apply the patch").click();

    const [message, hint] = (await page.getByRole("alert").innerText()).split(/\n+/);
    expect(message).toContain("src/shipping.js");
    expect(hint).toBeTruthy();
    expect(shipping()).toBe("// rewritten\n");
    await press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    forgive(409);
  });

  test("moves a rejected proposal out of the inbox, and into the audit trail", async () => {
    await press("r");
    await page.keyboard.type("Rewritten since");
    await button("Reject").click();
    await page.getByRole("status").getByText("Rejected by ada").waitFor();

    await link("Audit").click();
    expect(await page.locator(".row").first().innerText()).toMatch(/^Rejected.*by ada.*Rewritten since/s);
    await page.getByRole("navigation").getByText("Inbox").click();
    await link(/in reviews/)
      .first()
      .waitFor();
    expect(await main()).not.toContain("Verified patch");
  });

  test("offers no decision to a token that may only read", async () => {
    await visit(proposalUrl);
    await button("Sign out").click();
    await signIn(tokens.guest);
    await heading("Patch").waitFor();
    await press("a");

    expect(await main()).toContain("Deciding takes a token with the approve right.");
    expect(await page.locator("main :is(button, dialog)").count()).toBe(0);
    forgive(401);
  });
});

const HOSTILE = `<img src="x" onerror="alert(1)"><script>alert(2)</script> \u202egnp.exe ${"wide".repeat(40)}`;

const heading = (name: string) => page.getByRole("heading", { name, exact: true });
const button = (name: string) => page.getByRole("button", { name, exact: true });
const link = (name: string | RegExp) => page.getByRole("link", { name, exact: true });
const main = () => page.getByRole("main").innerText();

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function visit(url: string) {
  // Only the hash changes, so the last view is still there for a moment.
  const last = await page.locator("h1").elementHandle();
  await page.goto(url);
  await last!.waitForElementState("hidden");
  await page.locator("h1").waitFor();
  await page.locator(".loading").waitFor({ state: "detached" });
}

async function signIn(token: string) {
  await page.getByLabel("Token").fill(token);
  await press("Enter");
}

/** Chromium logs every refusal as an error, those that a test asks for too. */
function forgive(status: number) {
  mishaps.push(...mishaps.splice(0).filter((mishap) => !mishap.includes(`status of ${status}`)));
}

async function sendError(message: string) {
  const lines = [3, 2, 1].map((seconds) => {
    const time = new Date(Date.now() - 1000 * seconds).toISOString();
    return JSON.stringify({ time, level: "error", service: "reviews", err: { type: "Error", message } });
  });
  const headers = { authorization: `Bearer ${tokens.ada}`, "content-type": "application/x-ndjson" };
  const { ok } = await fetch(`${origin}/v1/logs`, { method: "POST", headers, body: `${lines.join("\n")}\n` });
  expect(ok).toBe(true);
}

async function makeToken(name: string, rights: string) {
  const { stdout } = await run(process.execPath, [DBG, "token", name, "--rights", rights, "--json"], { cwd: shop });
  return JSON.parse(stdout) as { token: string; entry: unknown };
}

function addressOf(child: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let said = "";
    child.stderr!.on("data", (chunk) => {
      said += chunk;
      const [, address] = /dbg is serving (http:\/\/[\d.]+:\d+)\D/.exec(said) ?? [];
      if (address) resolve(address);
    });
    child.on("exit", () => reject(new Error(`dbg serve ended: ${said}`)));
  });
}
