import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { secretsIn } from "../src/secrets.js";

test("takes secrets from the environment and from files of settings, but not from their examples", () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-secrets-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.mkdirSync(path.join(root, "config"));
  const files = {
    ".env.local": "API_TOKEN=fake1value\n",
    ".env.example": "API_TOKEN=fake0value\n",
    "local.json": '{ "dsn": "Server=db;Pwd=fake2value", "password": "Your password" }',
    "config/database.yml": "password: fake3value\n",
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text);

  const secrets = secretsIn([root], { DB: "app:fake4value@tcp(db)/shop" });

  expect(secrets.sort()).toEqual([1, 2, 3, 4].map((n) => `fake${n}value`));
});
