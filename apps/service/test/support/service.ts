import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished, vi } from "vitest";

export const CLI = path.join(import.meta.dirname, "../../../../bin/dbg.cjs");

export const BUG = "exports.last = function last(items) {\n  return items[items.length].name;\n};\n";
export const FIXED = BUG.replace("length]", "length - 1]");

/** A project whose command, `node test.js`, fails for a bug that search mends. */
export const SHOP = {
  "package.json": '{ "name": "shop" }\n',
  "last.js": BUG,
  "test.js":
    'const assert = require("node:assert");\nconst { last } = require("./last.js");\n' +
    'assert.equal(last([{ name: "a" }, { name: "b" }, { name: "c" }]), "c");\nassert.equal(last([{ name: "a" }]), "a");\n',
};

export function folderWith(files: Record<string, string | object> = {}): string {
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-service-")));
  onTestFinished(() => fs.rmSync(parent, { recursive: true, force: true }));
  const root = path.join(parent, "shop");
  fs.mkdirSync(root);
  for (const [file, content] of Object.entries(files))
    fs.writeFileSync(path.join(root, file), typeof content === "string" ? content : JSON.stringify(content));
  return root;
}

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@localhost", ...args], { cwd, encoding: "utf8" });

/** A bare repository with one commit on `main`. */
export function remoteWith(files: Record<string, string>): string {
  const root = folderWith(files);
  git(root, "init", "-qb", "main");
  git(root, "add", ".");
  git(root, "commit", "-qm", "Start");
  git(root, "clone", "-q", "--bare", ".", "../remote.git");
  return path.join(root, "../remote.git");
}

/** So many lines of the error that the shop's bug throws. */
export function errorLines(count: number, fields: object = {}): string {
  const message = "Cannot read properties of undefined (reading 'name')";
  const err = { type: "TypeError", message, stack: `TypeError: ${message}\n    at last (/app/last.js:2:29)` };
  const line = (): object => ({ time: Date.now(), level: 50, name: "api", n: Math.random(), err, ...fields });
  return Array.from({ length: count }, () => `${JSON.stringify(line())}\n`).join("");
}

export const eventually = <T>(check: () => Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 90_000, interval: 100 });

export interface Started {
  process: ChildProcess;
  /** Resolves to its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  stderr(): string;
}

/** Starts the built CLI, and resolves once it says that it is ready. */
export async function start(root: string, args: string[], env: object = {}): Promise<Started> {
  const config = fs.existsSync(path.join(root, "dbg.service.json")) ? ["--config", "dbg.service.json"] : [];
  const child = spawn(process.execPath, [CLI, ...args.toSpliced(1, 0, ...config)], {
    cwd: root,
    env: { ...process.env, ...env },
  });
  const exit = once(child, "exit");
  const stop: Started["stop"] = async (signal = "SIGTERM") => (child.kill(signal), (await exit)[0]);
  onTestFinished(async () => void (await stop()));
  let stderr = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => /dbg is .*\n/.test((stderr += chunk)) && resolve(null));
    void exit.then(() => reject(new Error(stderr)));
  });
  return { process: child, stop, stderr: () => stderr };
}

export async function serve(root: string, args: string[] = [], env: object = {}): Promise<Started & Client> {
  const started = await start(root, ["serve", "--port", "0", ...args], env);
  return { ...started, ...clientOf(/http:\S+/.exec(started.stderr())![0]) };
}

export type Client = ReturnType<typeof clientOf>;

export function clientOf(url: string, always: Record<string, string> = {}) {
  const send = async (method: string, route: string, body?: string | Buffer | object, headers = {}) => {
    const isJson = typeof body === "object" && !Buffer.isBuffer(body);
    const response = await fetch(url + route, {
      method,
      headers: { ...(isJson && { "content-type": "application/json" }), ...always, ...headers },
      body: isJson ? JSON.stringify(body) : (body as string),
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : {};
    return { ...json, http: response.status, headers: response.headers, text };
  };
  return {
    url,
    get: (route: string, headers?: object) => send("GET", route, undefined, headers),
    post: (route: string, body?: string | Buffer | object, headers?: object) => send("POST", route, body, headers),
  };
}
