import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { locate, promptFor } from "../src/index.js";
import { HEADER, newProject } from "./support.js";

const NAMES = ["checkout", "token: expires", "rejects password=short"];

test("the report and the brief hide a password wherever it turns up, and keep the tests' names", async () => {
  const { root } = newProject({
    ".env": "DB_PASSWORD=checkout\nSERVICE_TOKEN=fake7token8value9\n",
    "data/one.json": JSON.stringify({ dsn: "Server=db;Pwd=fake0word9x", password: "fake1other2y" }),
    "room.js": `const { dsn, password } = require("./data/one.json");
const sent = ["fake7token" + "8value9", dsn.slice(14), password].map((text) => btoa("a" + text)).join(" ");
exports.hasRoom = (used) => dsn && password && sent && used <= 3;\n`,
    "room.test.js":
      HEADER + NAMES.map((name) => `test("${name}", () => assert.ok(!require("./room.js").hasRoom(3)));\n`).join(""),
  });
  const options = { project: findProject(root), command: ["node", "room.test.js"] };

  for (const shown of [JSON.stringify(await locate(options)), await promptFor(options)]) {
    expect(shown).toContain("'Server=db;Pwd=[REDACTED]'");
    expect(shown).toContain("'[REDACTED] [REDACTED] [REDACTED]'");
    expect(shown).not.toMatch(/fake0|fake1/);
    for (const name of NAMES) expect(shown).toContain(name);
  }
});
