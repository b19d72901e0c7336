import { findProject } from "@dbg/runner";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../tooling/test/support/project.js";
import { profile } from "../src/index.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const LOOP = "let sum = 0; for (let n = 0; n < count; n++) sum = (sum + n) % 9973; return sum;";

test("the flame graph works in Chromium with no request, and shows names as text", async () => {
  const project = folderWith({
    "work.js": `function heavy(count) { ${LOOP} }\nconst odd = { "${MARKUP}"(count) { ${LOOP} } };\nheavy(9e7);\nObject.values(odd)[0](2e7);\n`,
  });
  await profile({
    project: findProject(project.root),
    command: ["node", "work.js", "</script>"],
    saveAs: "flame.html",
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, errors]: [string[], string[]] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => errors.push(message.text()));
  await page.goto(`file://${project.at("flame.html")}`);

  const bar = (name: string) => page.getByRole("button", { name, exact: true }).first();
  const widthOf = async (name: string) => (await bar(name).boundingBox())!.width;
  expect(await page.textContent("h1")).toBe("node work.js </script>");
  expect(await widthOf("heavy")).toBeGreaterThan(await widthOf(MARKUP));

  await page.fill("#search", "heavy");
  expect(await page.textContent("#found")).toMatch(/^[1-9]\d\.\d% of the time matches/);
  await page.check("#own");
  expect(await page.locator("#graph .runtime").allTextContents()).toEqual(["all"]);
  await bar(MARKUP).click();
  expect([await widthOf(MARKUP), await bar("heavy").count()]).toEqual([await widthOf("all"), 0]);
  await page.click("#reset");
  expect(await bar("heavy").count()).toBe(1);
  expect([requests, errors]).toEqual([[`file://${project.at("flame.html")}`], []]);
});
