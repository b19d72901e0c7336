import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { processUsage } from "@dbg/runner";
import { expect, test } from "vitest";
import { folderWith, seeded } from "../../../tooling/test/support/project.js";
import { listCaptures, shellLibrary } from "../src/index.js";

const LIBRARY = shellLibrary([process.execPath, path.join(import.meta.dirname, "../../../bin/dbg.cjs")]);

function bash(script: string, { before = "", project = folderWith(), env = {}, input = "" } = {}) {
  project.write({ "job.sh": `set -euo pipefail; ${before}\neval "$LIBRARY"\n${script}\n` });
  const result = spawnSync("bash", ["job.sh"], {
    cwd: project.root,
    env: { ...process.env, DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE: "", LIBRARY, ...env },
    encoding: "utf8",
    input,
  });
  return {
    status: result.status,
    stdout: result.stdout,
    logs: result.stderr
      .split("\n")
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line)),
  };
}

test("it passes shellcheck", () => {
  expect(spawnSync("shellcheck", ["-"], { input: LIBRARY, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("any message comes back from its JSON as it was, with no program started", () => {
  const random = seeded(5);
  const pieces = [..."\"\\&$`%'*[]/ \n\t\r\x01\x1b\x7faé€😀", "\\n", "-n", "$(id)"];
  const messages = Array.from({ length: 150 }, () =>
    Array.from({ length: random() * 12 }, () => pieces[Math.floor(random() * pieces.length)]).join(""),
  );
  const { logs } = bash('PATH=; while IFS= read -r -d "" text; do dbg_warn "$text"; done', {
    input: `${messages.join("\0")}\0`,
  });
  expect(logs.map(({ msg }) => msg)).toEqual(messages);
});

test("other bytes than UTF-8 still make JSON, secrets are hidden, and levels filter", () => {
  const { logs, status } = bash(
    "dbg_debug unseen; dbg_log WARNING $'caf\\xe9' \"$SHOP_TOKEN\"; dbg_fatal over; dbg_info unreached",
    { env: { SHOP_TOKEN: "keep-it-quiet" } },
  );
  expect([status, logs]).toMatchObject([
    1,
    [{ level: "warn", msg: "café [REDACTED]", name: "job.sh" }, { level: "fatal" }],
  ]);
});

test("a failing command is logged with its line, also in a function, and the caller's traps still run", () => {
  const before = "trap 'echo \"err $? $LINENO\"' ERR; trap 'echo bye' EXIT";
  expect(bash('eval "$LIBRARY"\nsh -c "exit 3"', { before })).toMatchObject({
    status: 3,
    stdout: "err 3 4\nbye\n",
    logs: [{ command: 'sh -c "exit 3"', line: 4, status: 3 }],
  });
  expect(bash("work() {\n  false\n}\nwork", { before })).toMatchObject({
    status: 1,
    stdout: "bye\n",
    logs: [{ command: "false", line: 4, file: "job.sh" }],
  });
});

test("dbg_retry sees the caller's variables, and keeps each wait under the cap", () => {
  const { stdout, logs } = bash(
    "n=0; dbg_retry 6 .5 'n=$((n + 1)); ((n == 5))'; echo $n; dbg_retry x 1 true || echo $?",
    { env: { DBG_RETRY_MAX_DELAY: "0.02" } },
  );
  expect([stdout, logs.filter(({ delayMs }) => delayMs <= 20).length]).toEqual(["5\n2\n", 4]);
});

test("dbg_with_timeout passes on input and status, and ends even what ignores SIGTERM", () => {
  const { stdout } = bash(
    `dbg_with_timeout 30 'cat; exit 5' || echo $?; dbg_with_timeout 0.5 "sh -c 'trap \\"\\" TERM; echo \\$\\$; exec sleep 60'" || echo $?`,
    { input: "in\n", before: "trap 'echo bye' EXIT" },
  );
  const [, pid] = /^in\n5\n(\d+)\n124\nbye\n$/.exec(stdout) ?? expect.fail(stdout);
  expect(processUsage(Number(pid))).toBeNull();
});

test("edits that do not verify are rolled back, and those that do stay", () => {
  const project = folderWith({ "a.conf": "port=1\n" });
  const check = '"grep -q port=4 a.conf"';
  const script = `dbg_reproduce ${check}; dbg_fix a.conf s/1/2/; dbg_fix a.conf s/2/3/; dbg_verify ${check} || cat a.conf
dbg_fix a.conf 's/(/' || dbg_fix a.conf s/9/8/ || cat a.conf; dbg_fix a.conf s/1/4/; dbg_verify ${check}; dbg_verify "exit 3" 3`;
  expect(bash(script, { project })).toMatchObject({ status: 0, stdout: "port=1\nport=1\n" });
  expect([project.read("a.conf"), project.read("a.conf.dbgbak")]).toEqual(["port=4\n", "port=1\n"]);
});

test("dbg_fix follows a link out of the directory only through the gate", () => {
  const project = folderWith();
  const outside = folderWith({ "a.conf": "1\n" });
  fs.symlinkSync(outside.at("a.conf"), project.at("link.conf"));
  expect([bash("dbg_fix link.conf s/1/2/", { project }).status, outside.contents()]).toEqual([1, { "a.conf": "1\n" }]);
  bash("dbg_fix link.conf s/1/2/", { project, env: { DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE: "1" } });
  expect(outside.read("a.conf")).toBe("2\n");
});

test("the reports are one line of JSON each", () => {
  const project = folderWith();
  const script =
    'work() { return 6; }; profile_command work || true; monitor_memory --threshold 0.1; dbg_capture_state late; dbg_diagnose; dbg_time_command "sleep 0"; dbg_simulate_error timeout';
  const { status, stdout, logs } = bash(script, { project });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { exitCode: 6, peakRssBytes: expect.any(Number) },
    { exceeded: true },
    { name: "job.sh" },
    { checks: expect.any(Array) },
  ]);
  expect([status, logs.map(({ level }) => level)]).toEqual([124, ["warn", "info", "info", "error"]]);
  expect(listCaptures({ cwd: project.root }).captures).toMatchObject([{ label: "late" }]);
});

test("a failed step inside a check is not verified, and an edit that a subshell verified stays", () => {
  const project = folderWith({ "a.conf": "1\n" });
  expect(bash("dbg_verify 'false; echo went on'")).toMatchObject({
    status: 1,
    stdout: "",
    logs: [{ msg: "Not verified" }],
  });
  bash("dbg_fix a.conf s/1/2/; out=$(dbg_verify true); dbg_verify false", { project });
  expect(project.read("a.conf")).toBe("2\n");
});

test("a URL's password and a secret that is set later are hidden", () => {
  const { logs } = bash(
    'API_TOKEN=set-after-load; dbg_info "postgres://u:hunter2@db/x redis://:pw@r $API_TOKEN http://h:80/a@b"',
  );
  expect(logs[0].msg).toBe("postgres://u:[REDACTED]@db/x redis://:[REDACTED]@r [REDACTED] http://h:80/a@b");
});

test("a secret is hidden in part and encoded, and a connection string's password alone", () => {
  const secret = "fake0/Word9?x7Qz>>1";
  const forms = [
    ...["", "a", "ab"].map((head) => Buffer.from(head + secret).toString("base64url")),
    Buffer.from(secret).toString("hex").toUpperCase(),
    encodeURIComponent(secret),
    secret.slice(0, 11),
  ];
  const connections = ["Server=db;Pwd=§;", "Server=db;Password={§}", "app:§@tcp(db)/shop", "app/§@//db/orcl"].join(" ");
  const { logs } = bash(
    `set -eu; API_TOKEN='${secret}'; dbg_info '${forms.join(" ")} /usr/local/bin'; dbg_info '${connections.replaceAll("§", "other1x")}'; dbg_info other1x`,
  );
  expect(logs.map(({ msg }) => msg)).toEqual([
    `${forms.map(() => "[REDACTED]").join(" ")} /usr/local/bin`,
    connections.replaceAll("§", "[REDACTED]"),
    "[REDACTED]",
  ]);
});
