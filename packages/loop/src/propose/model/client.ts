import type { Usage } from "@dbg/proposal";
import type { GenerateTextResult, ModelMessage, ToolSet } from "ai";
import { z } from "zod";
import { connect, fetchFor, type Api, type Server } from "./providers.js";

/**
 * Thinking counts as output, so a reply needs room. Only Anthropic's API demands a limit. In OpenAI's, servers disagree
 * on its name, and hold all of it against the rate limit, so none is sent.
 */
const OUTPUT_TOKENS = { usual: 32_000, least: 4096 };

/** How OpenAI and Azure refuse a model, or its tools, on the chat completions API. */
const WANTS_RESPONSES = /v1\/responses|responses api|not a chat model|chatCompletion operation does not work/i;
/** Few for prose, and about right for code. */
const CHARACTERS_IN_TOKEN = 3.5;

const LOADED = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number().positive() })) });

export type Reply = GenerateTextResult<ToolSet, never>;

export interface Request {
  messages: ModelMessage[];
  system?: string;
  tools?: ToolSet;
  toolChoice?: "none" | undefined;
}

/** The server did not read all of a request. */
export class CutRequest extends Error {}

/** Sends one request at a time to a model, and learns from the server's refusals how it wants them. */
export class Client {
  readonly usage: Usage = { requests: 0, inputTokens: 0, outputTokens: 0 };
  private api: Api;
  private outputTokens = OUTPUT_TOKENS.usual;

  constructor(private readonly server: Server) {
    this.api = server.api;
  }

  /** The reply, with the results of the tools that it calls. */
  async send(request: Request, signal: AbortSignal): Promise<Reply> {
    const { api, outputTokens } = this;
    try {
      return await this.sendOnce(request, signal);
    } catch (error) {
      const { message, statusCode } = error as Error & { statusCode?: number };
      if (statusCode !== 400 && statusCode !== 404) throw error;
      if (api === "chat" && WANTS_RESPONSES.test(message)) this.api = "responses";
      else if (api === "messages" && outputTokens > OUTPUT_TOKENS.least && /max_\w*tokens/.test(message))
        this.outputTokens = OUTPUT_TOKENS.least;
      else throw error;
      return this.send(request, signal);
    }
  }

  private async sendOnce(request: Request, signal: AbortSignal): Promise<Reply> {
    const { generateText } = await import("ai");
    // The SDK would print its warnings on stdout.
    (globalThis as { AI_SDK_LOG_WARNINGS?: unknown }).AI_SDK_LOG_WARNINGS ??= false;
    const { api, server, usage } = this;
    const particular = this.particularTo(api, request);
    usage.requests++;
    const model = await connect(server, api);
    const reply = await generateText({ ...request, ...particular, model, maxRetries: 0, abortSignal: signal });
    usage.inputTokens += reply.usage.inputTokens ?? 0;
    usage.outputTokens += reply.usage.outputTokens ?? 0;
    const cut = await cutByOllama(reply, server, signal);
    if (cut) throw new CutRequest(cut);
    return reply;
  }

  private particularTo(api: Api, { messages, tools }: Request): object {
    if (api === "chat") return {};
    if (api === "responses") {
      // Unless told otherwise, this API keeps each request, and makes a tool's optional parameters required.
      const lax = Object.entries(tools ?? {}).map(([name, tool]) => [name, { ...tool, strict: false }] as const);
      return { providerOptions: { openai: { store: false } }, tools: tools && Object.fromEntries(lax) };
    }
    // Each step sends all the earlier ones again, which costs a tenth as much from the cache.
    const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
    const cached = tools ? [...messages.slice(0, -1), { ...messages.at(-1), providerOptions }] : messages;
    return { maxOutputTokens: this.outputTokens, messages: cached };
  }
}

/** What was sent and what came back, as the SDK gives them. */
interface Exchange {
  request: { body?: unknown };
  response: { body?: unknown };
  usage: { inputTokens: number | undefined };
}

/**
 * Ollama drops what does not fit its context and answers as if it had read all. Over OpenAI's API a request can neither
 * forbid that nor ask for more. Says so if it has, and is null otherwise and for any other server.
 */
async function cutByOllama(exchange: Exchange, server: Server, signal: AbortSignal): Promise<string | null> {
  const { request, response, usage } = exchange;
  if ((response.body as { system_fingerprint?: unknown } | undefined)?.system_fingerprint !== "fp_ollama") return null;
  const body = typeof request.body === "string" ? request.body : JSON.stringify(request.body ?? "");
  const sent = Math.round(body.replace(/\\./g, " ").length / CHARACTERS_IN_TOKEN);
  const read = usage.inputTokens ?? 0;
  const room = await contextOf(server, signal);
  // `sent` is a guess. A cut shows in the count too: it leaves a full context, half of one, or far less than was sent.
  const isCut =
    room === undefined
      ? read > 0 && read < sent / 2
      : read >= room - 1 || (sent > room && read < sent * 0.75) || (sent > room * 0.8 && Math.abs(read - room / 2) < 8);
  if (!isCut) return null;
  return `Ollama read only ${read} tokens of about ${sent}${room ? `, as its context holds ${room}` : ""}. Start it with OLLAMA_CONTEXT_LENGTH=32768, or lower --context-tokens`;
}

/** The context with which the model is loaded. A gateway or an old version does not tell. */
async function contextOf({ url, name }: Server, signal: AbortSignal): Promise<number | undefined> {
  try {
    const fetch = await fetchFor(url);
    const answer = await fetch(`${url.origin}${url.pathname.replace(/(\/v1)?\/?$/, "")}/api/ps`, { signal });
    const { models } = LOADED.parse(await answer.json());
    return models.find((model) => [name, `${name}:latest`].includes(model.name))?.context_length;
  } catch {
    return undefined;
  }
}
