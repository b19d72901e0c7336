import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { saveProposal } from "@dbg/proposal";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { open, proposalFor } from "../../../packages/store/test/support.js";
import { eventually, folderWith, git } from "./support/service.js";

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

  [origin, browser] = await Promise.all([serve("0"), chromium.launch({ executablePath: CHROMIUM, args: QUIET })]);

  page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("pageerror", (error) => mishaps.push(String(error)));
  page.on("request", (request) => request.url().startsWith(`${origin}/`) || mishaps.push(request.url()));
});

afterEach(() => expect(mishaps.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.kill("SIGCONT");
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
    expect(await page.locator(".lead .added .syntax-number").allInnerTexts()).toContain("1");
  });

  test("lists a pattern's runs, and makes no second proposal of the same patch", async () => {
    await page.locator("aside a[href*=patterns]").first().click();
    await link(/^Done/).waitFor();

    expect(await page.locator(".row").evaluateAll((rows) => rows.map((row) => row.href))).toEqual([runUrl]);

    await button("Start a fix").click();
    await button("Start").click();
    await page.getByRole("log").getByText("Done", { exact: true }).waitFor({ timeout: 100_000 });
    expect(`${origin}/${await link("Open the proposal").getAttribute("href")}`).toBe(proposalUrl);
  });

  test("keeps hostile log text as text, and names its hidden characters", async () => {
    await link("Patterns").first().click();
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

  test("records the rollback of a patch that was undone by hand", async () => {
    const before = shipping();
    await button("Accept…").click();
    await button("Apply the patch").click();
    await button("Roll back…").waitFor();
    writeFileSync(join(shop, "src/shipping.js"), before);
    await page.getByRole("status").getByText("undone by hand").waitFor();
    await button("Roll back…").click();
    await button("Roll back").click();

    await page.getByRole("status").getByText("had been undone already").waitFor();
  });

  test("does not act over what a colleague decided while its dialog was open", async () => {
    await button("Accept…").click();
    // The page hears nothing of it, so it is the server that must refuse.
    const read = gate();
    await page.route(/proposals\/\w+$/, (route) => read.promise.then(() => route.continue()).catch(() => {}));
    await decide("reject", { reason: "Not this way" });
    await button("Apply the patch").click();
    await page.getByRole("dialog").getByText("was rejected by ada meanwhile").waitFor();
    read.resolve();

    await page.getByRole("dialog").getByText("Not this way").waitFor();
    expect(await button("Apply the patch").isDisabled()).toBe(true);
    expect(shipping()).toContain("RATES[RATES.length];");
    await button("Close").click();
    await page.unrouteAll();
    await decide("accept");
    await decide("rollback");
    await page.reload();
    forgive(409);
  });

  test("tells of a failure that comes after Escape, on whichever screen", async () => {
    const before = shipping();
    const sent = gate();
    await page.route(/accept$/, (route) => sent.promise.then(() => route.continue()), { times: 1 });
    await button("Accept…").click();
    await button("Apply the patch").click();
    await press("Escape");
    await page.getByText("Still under way").waitFor();
    await link("Runs").click();
    writeFileSync(join(shop, "src/shipping.js"), "// rewritten\n");
    sent.resolve();

    expect(await page.getByRole("alert").innerText()).toMatch(/^Failed: Accept.*shipping\.js/s);
    writeFileSync(join(shop, "src/shipping.js"), before);
    await page.getByRole("alert").getByRole("link").click();
    await button("Dismiss").click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    forgive(409);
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
    await page.locator(".summary").getByText("No longer fits").waitFor();
    expect(await main()).not.toContain("Verified patch");
    forgive(409);
  });

  test("moves a rejected proposal out of the inbox, and into the audit trail", async () => {
    await press("r");
    await page.keyboard.type("Rewritten since");
    await button("Reject").click();
    await page.getByRole("status").getByText("Rejected by ada").waitFor();

    await link("Audit").click();
    await link(/^Rejected.*TypeError.*by ada.*Rewritten since/).waitFor();
    await link(/^Refused.*Could not accept: .*was rejected by ada/).waitFor();
    await page.getByRole("navigation").getByText("Inbox").click();
    await link(/in reviews/)
      .first()
      .waitFor();
    await link(/TypeError/).waitFor({ state: "detached" });
  });

  test("searches, and keeps its filters in the address", async () => {
    await button("All").click();
    await press("/");
    await page.keyboard.type("SHIPPING.js typeerror");
    await page.waitForURL(`${origin}/#/?status=all&search=SHIPPING.js+typeerror`);
    await page.reload();
    await link(/Rejected/).waitFor();
    expect(await page.locator(".row").count()).toBe(1);

    await link(/Rejected/).click();
    await page.locator(".back").click();
    expect(await page.getByRole("searchbox").inputValue()).toBe("SHIPPING.js typeerror");
    await page.getByRole("searchbox").fill("100% <b>&#");
    await page.locator(".empty").getByText("100% <b>&#").waitFor();
  });

  test("goes back to the row that was opened, on a later page of its list", async () => {
    for (let count = 0; count < 50; count++) await decide("rollback");
    await link("Audit").click();
    await button("Show more").click();
    const row = page.locator(".row").nth(55);
    await row.scrollIntoViewIfNeeded();
    const box = await row.boundingBox();
    await row.click();
    await heading("History").waitFor();
    await page.goBack();

    await heading("Audit trail").waitFor();
    expect(await row.boundingBox()).toEqual(box);
    expect(await row.evaluate((one) => one === document.activeElement)).toBe(true);
  });

  test("warns of a server that hangs, for as long as it does", async () => {
    server.kill("SIGSTOP");
    await link("Runs").click();
    await page.getByRole("alert").getByText("The server has not answered").waitFor();
    server.kill("SIGCONT");

    await link("Patterns").first().click();
    await page.getByRole("alert").waitFor({ state: "detached" });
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

  test("explains that a token was removed, and goes on where it was with another", async () => {
    const settings = join(shop, "dbg.service.json");
    const [ada] = JSON.parse(readFileSync(settings, "utf8")).tokens;
    // The same restart brings the next test's project.
    writeFileSync(settings, JSON.stringify({ tokens: [ada], projects: { shop: {}, blog: { git: "blog.git" } } }));
    server.kill();
    await once(server, "exit");
    await serve(new URL(origin).port);

    await page.getByRole("alert").getByText("no longer knows your token").waitFor();
    await signIn(tokens.ada);
    await heading("Patch").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    forgive(401);
    forgive("ERR_CONNECTION");
  });

  test("charts a steady error rate without spikes, and tells of logs that were dropped for their time", async () => {
    const now = Date.now();
    const line = (minutes: number, level: string) =>
      JSON.stringify({
        time: new Date(now - 60_000 * minutes),
        level,
        service: "steady",
        msg: "upstream",
        duration_ms: 5,
      });
    const lines = Array.from({ length: 300 }, (_, ago) => [line(ago, "error"), line(ago, "error"), line(ago, "info")]);
    const body = [...lines.flat(), line(30 * 24 * 60, "error"), line(-24 * 60, "error")].join("\n");
    const headers = { authorization: `Bearer ${tokens.ada}` };
    await fetch(`${origin}/v1/projects/shop/logs`, { method: "POST", headers, body });
    await eventually(async () =>
      expect(await (await fetch(`${origin}/v1/patterns`, { headers })).text()).toContain("high_error_rate"),
    );
    await page.goto(`${origin}/#/patterns?search=steady+rate`);
    await page.reload();
    await page
      .locator(".notice.warn")
      .getByText(/ahead|future/)
      .waitFor();

    await link(/High error rate in steady/).click();
    await page.getByRole("slider").waitFor();
    const bars = await page.locator(".bars span").evaluateAll((all) => all.map((bar) => bar.clientHeight));
    expect(bars).toHaveLength(await page.locator(".bars > div").count());
    expect(Math.max(...bars) / Math.min(...bars)).toBeLessThan(1.3);
    await link("Inbox").first().click();
  });

  test("gives a slowdown's ratio, its start and the executions since", async () => {
    const line = (_: unknown, ago: number) =>
      JSON.stringify({
        time: new Date(Date.now() - 600_000 * ago),
        level: "info",
        service: "slow",
        duration_ms: ago < 24 ? 900 : 90,
      });
    const headers = { authorization: `Bearer ${tokens.ada}` };
    const body = Array.from({ length: 200 }, line).join("\n");
    await fetch(`${origin}/v1/projects/shop/logs`, { method: "POST", headers, body });
    await link("Patterns").first().click();
    await link(/in slow.*10\.0 times its baseline/).click();

    expect(await page.locator("aside").innerText()).toMatch(/10\.0 times its baseline\s+Samples\s+24\s.*Began/s);
    await link("Inbox").first().click();
  });

  test("shows which alternative was pushed, and the branch of its revert", async () => {
    const blog = folderWith({ "a.js": "one\n" });
    for (const args of ["init -qb main", "add .", "commit -qm Start"]) git(blog, ...args.split(" "));
    git(shop, "clone", "-q", "--bare", blog, "blog.git");
    const [first, other] = ["two\n", "three\n"].map((text) => proposalFor("b1", { "a.js": "one\n" }, { "a.js": text }));
    const store = await open(join(shop, ".dbg/dbg.db"));
    await saveProposal(store.of("blog"), { ...first, alternatives: [other.remedy!] }, { actor: "ada" });

    await page.getByLabel("Project").selectOption("blog");
    await link(/A wrong line/).click();
    await page.getByText("1. A wrong line").click();
    await button("Accept alternative 1…").click();
    await button("Push the branch").click();
    await heading("Accepted patch: alternative 1").waitFor();
    expect(await page.locator(".lead .added").first().innerText()).toContain("three");

    await button("Roll back…").click();
    await button("Roll back").click();
    await page.getByRole("status").getByText("The revert is on the branch dbg/b1").waitFor();
    expect(await page.locator(".back").getAttribute("href")).toBe("#/?project=blog");
  });

  function decide(verb: string, body = {}) {
    const headers = { authorization: `Bearer ${tokens.ada}`, "content-type": "application/json" };
    return fetch(`${proposalUrl.replace("#", "v1")}/${verb}`, { method: "POST", headers, body: JSON.stringify(body) });
  }
});

const HOSTILE = `<img src="x" onerror="alert(1)"><script>alert(2)</script> \u202egnp.exe ${"wide".repeat(40)}`;

const heading = (name: string) => page.getByRole("heading", { name, exact: true });
const button = (name: string) => page.getByRole("button", { name, exact: true });
const link = (name: string | RegExp) => page.getByRole("link", { name, exact: true });
const main = () => page.getByRole("main").innerText();

function gate() {
  let resolve!: () => void;
  return { promise: new Promise<void>((done) => (resolve = done)), resolve };
}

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
function forgive(what: number | string) {
  const text = typeof what === "number" ? `status of ${what}` : what;
  mishaps.push(...mishaps.splice(0).filter((mishap) => !mishap.includes(text)));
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

function serve(port: string) {
  const args = [DBG, "serve", "--config", "dbg.service.json", "--port", port, "-C", shop, "--", "node", "--test"];
  const child = (server = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] }));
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
