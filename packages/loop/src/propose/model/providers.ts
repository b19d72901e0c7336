import { DbgError } from "@dbg/core";
import type { LanguageModel } from "ai";
import type * as Undici from "undici";

const THIS_MACHINE = new Set(["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]);

/** Anthropic's API, and OpenAI's two. */
export type Api = "messages" | "chat" | "responses";

interface Provider {
  keyVariable: string;
  /** What the provider's own clients read for another address. */
  urlVariable: string;
  ownUrl: string;
  /** What those clients put between that address and a route. OpenAI's address has its `/v1`, and Anthropic's not. */
  prefix: string;
  /** What its own server is spoken to in, and what another is at first. */
  api: { own: Api; other: Api };
}

const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    ownUrl: "https://api.anthropic.com",
    prefix: "/v1",
    api: { own: "messages", other: "messages" },
  },
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    ownUrl: "https://api.openai.com/v1",
    prefix: "",
    api: { own: "responses", other: "chat" },
  },
};

/** Where a model is asked. */
export interface Server {
  /** The model's, without its provider. */
  name: string;
  /** What routes are added to. It may have a query. */
  url: URL;
  api: Api;
  keyVariable: string;
  /** Whether the user named no other. */
  isProvidersOwn: boolean;
}

/** Where a provider's key goes: to the address in the options, or else in its own variable, or else to itself. */
export function serverOf(model: string, baseUrl: string | undefined): Server {
  const [, providerName = "", name = ""] = /^([^/]*)\/(.+)$/.exec(model) ?? [];
  const provider = Object.hasOwn(PROVIDERS, providerName) && PROVIDERS[providerName];
  if (!provider) {
    throw new DbgError("unknown_provider", `The model "${model}" names no provider that dbg knows.`, {
      hint: "Write anthropic/NAME or openai/NAME. For a local server, use openai/NAME with --base-url.",
    });
  }
  const { keyVariable, urlVariable, ownUrl, prefix, api } = provider;
  const named = baseUrl ?? (process.env[urlVariable]?.trim() || undefined);
  const address = named ?? ownUrl;
  if (!(/^https?:\/\//i.test(address) && URL.canParse(address))) {
    const source = baseUrl === undefined ? urlVariable : "The base URL";
    throw new DbgError("invalid_option", `${source} is not an http or https URL.`, {
      hint: "For example: --base-url http://127.0.0.1:8080/v1",
    });
  }
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/$/, "") + (baseUrl === undefined ? prefix : "");
  const spoken = url.origin === new URL(ownUrl).origin ? api.own : api.other;
  return { name, url, api: spoken, keyVariable, isProvidersOwn: named === undefined };
}

export async function connect({ name, url, keyVariable }: Server, api: Api): Promise<LanguageModel> {
  const apiKey = process.env[keyVariable] || "";
  const fetch = await fetchFor(url);
  const baseURL = url.origin + url.pathname.replace(/\/$/, "");
  if (api === "messages") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ apiKey, baseURL, fetch })(name);
  }
  const isAzure = url.searchParams.has("api-version") || /\.azure(\.com|\.us|\.cn|-api\.net)$/.test(url.hostname);
  const headers: Record<string, string> = isAzure && apiKey ? { "api-key": apiKey } : {};
  if (api === "chat") {
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    return createOpenAICompatible({ name: "openai", apiKey, baseURL, headers, fetch })(name);
  }
  const { createOpenAI } = await import("@ai-sdk/openai");
  // Azure has this route once for all deployments, and takes the deployment as the model's name.
  const [, shared = baseURL, deployment = name] = /^(.*\/openai)\/deployments\/([^/]+)$/.exec(baseURL) ?? [];
  return createOpenAI({ apiKey, baseURL: shared, headers, fetch }).responses(deployment);
}

/** A `fetch` for a model's server. It keeps the query of the server's address, and heeds the proxy variables. */
export async function fetchFor(server: URL): Promise<typeof fetch> {
  // In a bundle, a CommonJS package that is loaded on demand has only its default export.
  const undici = (await import("undici")).default as unknown as typeof Undici;
  // A model may think for longer than the five minutes that these allow. The caller's signal ends a request.
  const patience = { headersTimeout: 0, bodyTimeout: 0 };
  const proxies = (): object => ({ httpProxy: proxyIn("http_proxy"), httpsProxy: proxyIn("https_proxy") });
  const dispatcher = THIS_MACHINE.has(server.hostname)
    ? new undici.Agent(patience)
    : new undici.EnvHttpProxyAgent({ ...patience, ...proxies(), proxyTunnel: false });
  // A redirect would take the code, and a key in any header but `Authorization`, to an address that nobody named.
  const send = (url: string, request: object) =>
    undici.fetch(url + server.search, { ...request, dispatcher, redirect: "manual" }).catch(withRootCause);
  return send as unknown as typeof fetch;
}

/** The SDK reports only the first cause, which for a proxy's refusal is "Request was cancelled". */
function withRootCause(error: Error): never {
  while (error.cause instanceof Error && error.cause.cause instanceof Error) error.cause = error.cause.cause;
  throw error;
}

/** As curl reads it, which takes `host:port` for an http URL. */
function proxyIn(variable: string): string {
  const value = (process.env[variable] ?? process.env[variable.toUpperCase()] ?? "").trim();
  const url = value === "" || value.includes("://") ? value : `http://${value}`;
  // Its value may hold a password.
  if (url && !URL.canParse(url)) throw new Error(`${variable.toUpperCase()} is not a URL, as http://proxy:3128 is`);
  return url;
}
