import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";

const NOBODY = 65_534;

export interface Postgres {
  /** Makes an empty database, and gives its URL. */
  newDatabase(): string;
  query(url: string, sql: string): string;
  /** As in a crash: what was committed is recovered from its log. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A server of its own on loopback, from the programs on the PATH or Debian's. */
export async function startPostgres(): Promise<Postgres> {
  const bin = programsFolder();
  const port = await freePort();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) fs.chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  execFileSync(`${bin}/initdb`, ["-D", folder, "-U", "dbg", "-A", "trust", "-E", "UTF8", "--no-sync"], options);

  let server: ChildProcess | undefined = undefined;
  let count = 0;
  const urlOf = (database: string): string => `postgres://dbg@127.0.0.1:${port}/${database}`;
  const postgres: Postgres = {
    query: (url, sql) => execFileSync(`${bin}/psql`, ["-XAtc", sql, url], { encoding: "utf8", stdio: "pipe" }).trim(),
    newDatabase() {
      postgres.query(urlOf("postgres"), `create database test${++count}`);
      return urlOf(`test${count}`);
    },
    start: () =>
      new Promise((resolve, reject) => {
        const flags = ["-D", folder, "-p", String(port), "-h", "127.0.0.1", "-k", "", "-F"];
        let said = "";
        server = spawn(`${bin}/postgres`, flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
        server.stderr!.on("data", (chunk) => (said += chunk).includes("ready to accept connections") && resolve());
        server.on("exit", () => reject(new Error(said)));
      }),
    async crash() {
      if (server?.exitCode === null && server.kill("SIGQUIT")) await once(server, "exit");
    },
    async remove() {
      await postgres.crash();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function programsFolder(): string {
  const debians = fs.existsSync("/usr/lib/postgresql") ? fs.readdirSync("/usr/lib/postgresql") : [];
  const folders = [...debians.map((version) => `/usr/lib/postgresql/${version}/bin`), ...process.env.PATH!.split(":")];
  const found = folders.find((folder) => fs.existsSync(path.join(folder, "initdb")));
  if (!found) throw new Error("These tests need PostgreSQL's initdb. On Debian: apt-get install postgresql");
  return found;
}
