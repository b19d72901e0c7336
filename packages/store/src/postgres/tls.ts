import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { ConnectionOptions } from "node:tls";
import { DbgError } from "@dbg/core";

/** One way to connect. */
export interface ConnectionChoice {
  connectionString: string;
  ssl?: ConnectionOptions | false;
}

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const OWN_PARAMETERS = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)(=|$)/;

/** What to try, in order, as libpq reads `sslmode`. The driver takes most modes for `verify-full`, and has no fallback. */
export function connectionChoices(url: string): [ConnectionChoice, ...ConnectionChoice[]] {
  const [address = "", query = ""] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const setting = (name: string): string | undefined =>
    given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const others = query.split("&").filter((pair) => pair !== "" && !OWN_PARAMETERS.test(pair));
  const connectionString = others.length > 0 ? `${address}?${others.join("&")}` : address;
  const plain: ConnectionChoice = { connectionString, ssl: false };

  const isSystem = setting("sslrootcert") === "system";
  const mode = given.get("sslmode") ?? impliedBy(given) ?? setting("sslmode") ?? (isSystem ? "verify-full" : "prefer");
  if (![...MODES, "no-verify"].includes(mode))
    throw badUrl(`There is no sslmode "${mode}".`, `Use one of ${MODES.join(", ")}.`);
  if (isSystem && mode !== "verify-full")
    throw badUrl(`sslmode=${mode} is too weak for sslrootcert=system.`, "Use sslmode=verify-full.");
  const host = given.get("host") ?? (/^[^/]*\/\/(?:[^/]*@)?([^/]*)/.exec(address)?.[1] || process.env.PGHOST);
  if (mode === "disable" || /^(\/|%2f)/i.test(host ?? "")) return [plain];

  const file = (name: string, usual: string): string | undefined => read(name, setting(name), usual);
  const client = { cert: file("sslcert", "postgresql.crt"), key: file("sslkey", "postgresql.key") };
  const encrypted: ConnectionChoice = { connectionString, ssl: { ...client, rejectUnauthorized: false } };
  if (mode === "allow") return [plain, encrypted];
  if (mode === "prefer") return [encrypted, plain];

  const ca = isSystem || mode === "no-verify" ? undefined : file("sslrootcert", "root.crt");
  if (!ca && !mode.startsWith("verify")) return [encrypted];
  // Anyone can get a certificate from a public authority, so without a root of the user's the name is checked too.
  const anyName = ca && mode !== "verify-full" ? { checkServerIdentity: () => undefined } : {};
  return [{ connectionString, ssl: { ...client, ca, rejectUnauthorized: true, ...anyName } }];
}

/** A URL that asks for TLS in the driver's way, with no `sslmode`, keeps the driver's meaning. */
function impliedBy(given: URLSearchParams): string | undefined {
  const ssl = given.get("ssl");
  if (ssl === "0" || ssl === "false") return "disable";
  if (ssl === "no-verify") return ssl;
  const asks =
    ssl !== null ||
    (!process.env.PGSSLMODE && ["sslrootcert", "sslcert", "sslnegotiation"].some((name) => given.has(name)));
  return asks ? "verify-full" : undefined;
}

function read(name: string, named: string | undefined, usual: string): string | undefined {
  try {
    return fs.readFileSync(named ?? path.join(os.homedir(), ".postgresql", usual), "utf8");
  } catch (cause) {
    if (named === undefined) return undefined;
    throw badUrl(
      `Cannot read the database's ${name}: ${(cause as Error).message}`,
      "Check the path and its permissions.",
    );
  }
}

const badUrl = (message: string, hint: string): DbgError => new DbgError("bad_database_url", message, { hint });
