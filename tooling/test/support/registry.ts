import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface EmptyRegistry {
  /** Makes `npm install` look for `@dbg/*` here. */
  npmFlags: string[];
  url: string;
  requests: string[];
}

/** A registry on loopback that has no packages and records what it is asked for. It lasts for one test. */
export async function emptyRegistry(): Promise<EmptyRegistry> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url ?? ""));
    response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/`;
  // Nothing is cached from a new port, so only third-party packages are spared their requests.
  return {
    url,
    requests,
    npmFlags: [`--@dbg:registry=${url}`, "--noproxy=127.0.0.1", "--prefer-offline", "--no-audit", "--no-fund"],
  };
}
