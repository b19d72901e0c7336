import { createHash, randomBytes } from "node:crypto";
import { DbgError } from "@dbg/core";
import type { FastifyRequest } from "fastify";
import type { ServedProject } from "../projects.js";
import type { Service } from "../service.js";
import type { TokenSettings } from "../settings.js";
import { right, type Right, type Session } from "./shapes.js";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
  }
  interface FastifyContextConfig {
    /** What the route needs. `any` takes any token, and a route without one is open. */
    right?: Right | "any" | undefined;
  }
}

export interface Caller extends Session {
  /** Tells callers apart, for their rates. */
  id: string;
  /** Those that it may see, by name. To it, no other exists. */
  projects: ReadonlyMap<string, ServedProject>;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** Gives a function that names a request's caller, or throws. */
export function gateFor({ settings, projects }: Service, actor: string): (request: FastifyRequest) => Caller {
  const byName = (names?: readonly string[]): Caller["projects"] =>
    new Map([...projects.values()].filter(({ name }) => names?.includes(name) ?? true).map((one) => [one.name, one]));
  const all = byName();
  const local: Caller = { id: "", actor, rights: right.options, hasToken: false, projects: all };
  const holders = new Map(
    settings.tokens.map(({ name, sha256, rights, projects: names }): [string, Caller] => [
      sha256,
      { id: sha256, actor: name, rights, hasToken: true, projects: names ? byName(names) : all },
    ]),
  );

  return (request) => {
    if (holders.size === 0) return refuseOtherSites(request) ?? local;
    // No cookie is ever taken, so a page of another site has nothing to ride on.
    const [, token] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
    const caller = token === undefined ? undefined : holders.get(hashOf(token));
    if (!caller) {
      throw new DbgError("unauthorized", token ? "The token is not known." : "The request has no token.", {
        hint: "Send `Authorization: Bearer TOKEN`. The operator makes one with `dbg token`.",
      });
    }
    return caller;
  };
}

export function requireRight({ caller, routeOptions }: FastifyRequest): void {
  const needed = routeOptions.config.right;
  if (!needed || needed === "any" || caller.rights.includes(needed)) return;
  throw new DbgError("forbidden", `The token of ${caller.actor} lacks the right to ${needed}.`, {
    hint: "Ask the operator for one that has it.",
  });
}

/** Without tokens, being on this machine is the only credential, and a browser or a proxy must not lend it to others. */
function refuseOtherSites({ headers }: FastifyRequest): undefined {
  const { host = "", origin, "sec-fetch-site": site = "none" } = headers;
  const isForeign =
    (origin !== undefined && origin !== `http://${host}`) || (site !== "none" && site !== "same-origin");
  if (isForeign)
    throw new DbgError("other_site", "The request comes from another web site.", { hint: "Use dbg's own page." });
  if (isLoopback(host.replace(/:\d+$/, "")) && !headers.forwarded && !headers["x-forwarded-for"]) return;
  throw new DbgError("other_site", "The request comes through a proxy, or under a name that is not this machine's.", {
    hint: "Use 127.0.0.1 or localhost, or set up tokens with `dbg token`.",
  });
}

export function projectNamed({ projects }: Caller, name: string): ServedProject {
  const project = projects.get(name);
  if (project) return project;
  throw new DbgError("unknown_project", `There is no project ${JSON.stringify(name)}.`, {
    hint: "Check its name, or ask the operator to add it, or for a token that may see it.",
  });
}

/** The project that the store knows by `key`, if the caller may see it. */
export function projectKept({ projects }: Service, caller: Caller, key: string | undefined): ServedProject | undefined {
  const project = key === undefined ? undefined : projects.get(key);
  return project && caller.projects.get(project.name);
}

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** A token to hand out, and its entry for the settings, from which it cannot be worked out. */
export function newToken({ name, ...scope }: Omit<TokenSettings, "sha256">): { token: string; entry: TokenSettings } {
  const token = `dbg_${randomBytes(32).toString("base64url")}`;
  return { token, entry: { name, sha256: hashOf(token), ...scope } };
}
