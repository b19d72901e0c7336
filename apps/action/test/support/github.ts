/* eslint-disable @typescript-eslint/no-explicit-any */
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { buildClientSchema, graphql } from "graphql";
import { expect, onTestFinished } from "vitest";
import { checkRequest, described } from "./description.js";
import type { Repository } from "./repository.js";
import { Refusal, routesOf, type State } from "./routes.js";

export const TOKEN = `ghs_${"t".repeat(36)}`;

// The package's index would build and validate the schema a second time.
const schemaFile = path.join(import.meta.dirname, "../../node_modules/@octokit/graphql-schema/schema.json");
const introspection = JSON.parse(fs.readFileSync(schemaFile, "utf8"));
const schema = buildClientSchema(introspection.data ?? introspection, { assumeValid: true });

export interface FakeGitHub extends State {
  url: string;
  /** The routes that were asked for, other than by GET. */
  writes: string[];
  autoMerges: object[];
  /** May throw a `Refusal`. */
  before: (route: string) => void;
}

/** GitHub's API for acme/shop, on loopback. The test fails if a request or an answer departs from the description. */
export async function startGitHub(repository: Repository): Promise<FakeGitHub> {
  const lists = { pulls: [], comments: [], reviewComments: [], writes: [], autoMerges: [] };
  const github: FakeGitHub = { ...lists, url: "", login: "github-actions[bot]", before() {} };
  const routes = routesOf(repository, github);
  const faults: string[] = [];
  const rootValue = {
    viewer: () => ({ login: github.login }),
    repository: { squashMergeAllowed: false, mergeCommitAllowed: true },
    enablePullRequestAutoMerge({ input }: { input: object }) {
      github.before("enablePullRequestAutoMerge");
      return { clientMutationId: github.autoMerges.push(input) };
    },
  };

  async function answer(method: string, url: URL, body: any): Promise<[number, unknown]> {
    if (url.pathname === "/api/graphql") {
      const result = await graphql({ schema, rootValue, source: body.query, variableValues: body.variables });
      if (!result.data) throw new Error(String(result.errors));
      return [200, result];
    }
    for (const [route, handle] of Object.entries(routes)) {
      const pattern = route.replace(" ", " /api/v3/repos/acme/shop").replace(/\{(?:path|ref)\}/, "(.+)");
      const match = new RegExp(`^${pattern.replace(/\{\w+\}/, "([^/]+)")}$`).exec(`${method} ${url.pathname}`);
      if (!match) continue;
      const query = url.searchParams;
      checkRequest(route, query, body);
      github.before(route);
      if (body?.body?.length > 65_536) throw new Refusal(422, "Body is too long");
      const all = handle(decodeURIComponent(match[1] ?? ""), body, query);
      if (method !== "GET") github.writes.push(route);
      const size = Math.min(100, Number(query.get("per_page") ?? 30));
      const page = Number(query.get("page") ?? 1);
      const status = method === "POST" && !route.endsWith("/reviews") ? 201 : 200;
      return [status, described(route, status, Array.isArray(all) ? all.slice(size * (page - 1), size * page) : all)];
    }
    throw new Error("no such route");
  }

  const server = http.createServer(async (request, response) => {
    const reply = (status: number, body: unknown, headers = {}): void =>
      void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    try {
      if (request.headers.authorization !== `Bearer ${TOKEN}`) throw new Error("wrong token");
      const body = JSON.parse((await text(request)) || "null");
      reply(...(await answer(request.method!, new URL(request.url!, github.url), body)));
    } catch (error) {
      if (error instanceof Refusal) return reply(error.status, { message: error.message }, error.headers);
      faults.push(`${request.method} ${request.url}: ${String(error)}`);
      reply(400, {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  github.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.close();
    expect(faults).toEqual([]);
  });
  return github;
}
