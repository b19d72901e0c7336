import { DbgError, ErrorClassifier } from "@dbg/core";
import { changesInReply, REPLY_FORMAT } from "@dbg/repair";
import type { LanguageModel } from "ai";
import type { Evidence } from "../localise/localise.js";
import type { Job } from "../session/job.js";
import { statedIn, type Author, type NotWritten } from "./author.js";

const MOST_OUTPUT_TOKENS = 4096;

interface Provider {
  keyVariable: string;
  /** What the provider's own clients read for another address. */
  urlVariable: string;
  ownUrl: string;
  /** What those clients put between that address and a route. OpenAI's address has its `/v1`, and Anthropic's not. */
  prefix: string;
  connect(name: string, settings: { apiKey: string | undefined; baseURL: string }): Promise<LanguageModel>;
}

/** A redirect would take the code, and a key in any header but `Authorization`, to an address that nobody named. */
const fetchHere: typeof fetch = (url, request) => fetch(url, { ...request, redirect: "manual" });

const OPENAI_URL = "https://api.openai.com/v1";

const PROVIDERS = new Map<string, Provider>([
  [
    "anthropic",
    {
      keyVariable: "ANTHROPIC_API_KEY",
      urlVariable: "ANTHROPIC_BASE_URL",
      ownUrl: "https://api.anthropic.com",
      prefix: "/v1",
      async connect(name, { apiKey = "", baseURL }) {
        const { createAnthropic } = await import("@ai-sdk/anthropic");
        return createAnthropic({ apiKey, baseURL, fetch: fetchHere })(name);
      },
    },
  ],
  [
    "openai",
    {
      keyVariable: "OPENAI_API_KEY",
      urlVariable: "OPENAI_BASE_URL",
      ownUrl: OPENAI_URL,
      prefix: "",
      async connect(name, { apiKey, baseURL }) {
        const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
        return createOpenAICompatible({ name: "openai", apiKey, baseURL, fetch: fetchHere })(name);
      },
    },
  ],
]);

/** Where a provider's key goes: to the address in the options, or else in its own variable, or else to itself. */
export function serverOf(
  { urlVariable, ownUrl, prefix }: Provider,
  baseUrl: string | undefined,
): { url: string; namedBy: string | null } {
  if (baseUrl !== undefined) return { url: baseUrl, namedBy: "The base URL" };
  const named = process.env[urlVariable]?.trim();
  return { url: (named || ownUrl).replace(/\/$/, "") + prefix, namedBy: named ? urlVariable : null };
}

export function providerOf(model: string): Provider & { name: string } {
  const [, prefix = "", name = ""] = /^([^/]*)\/(.+)$/.exec(model) ?? [];
  const provider = PROVIDERS.get(prefix);
  if (provider) return { ...provider, name };
  throw new DbgError("unknown_provider", `The model "${model}" names no provider that dbg knows.`, {
    hint: "Write anthropic/NAME or openai/NAME. For a local server, use openai/NAME with --base-url.",
  });
}

/** A language model, asked once for each draft. */
export function modelOf(model: string, evidence: Evidence, job: Job): Author {
  const { baseUrl, signal } = job.options;
  const provider = providerOf(model);
  const { name, keyVariable, connect } = provider;
  const { url } = serverOf(provider, baseUrl);
  const usage = { requests: 0, inputTokens: 0, outputTokens: 0 };
  // OpenAI's own reasoning models refuse this setting under the name that every other server knows.
  const maxOutputTokens = url.startsWith(OPENAI_URL) ? undefined : MOST_OUTPUT_TOKENS;
  return {
    name: "model",
    parallel: 2,
    instructions: REPLY_FORMAT,
    usage,
    async write(prompt, timeoutMs) {
      const { generateText } = await import("ai");
      // The SDK would print its warnings on stdout.
      (globalThis as { AI_SDK_LOG_WARNINGS?: unknown }).AI_SDK_LOG_WARNINGS ??= false;
      // A server that never answers must leave time for another attempt.
      const timeout = AbortSignal.timeout(Math.ceil(timeoutMs / 2));
      try {
        usage.requests++;
        const reply = await generateText({
          model: await connect(name, { apiKey: process.env[keyVariable] || undefined, baseURL: url }),
          prompt,
          maxOutputTokens,
          maxRetries: 0,
          abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        });
        usage.inputTokens += reply.usage.inputTokens ?? 0;
        usage.outputTokens += reply.usage.outputTokens ?? 0;
        if (reply.finishReason === "length") return { why: "the reply was cut off at the model's limit" };
        if (reply.finishReason === "content-filter") return { why: "the model refused" };
        const changes = changesInReply(reply.text, evidence, job.snapshot);
        return typeof changes === "string" ? { why: changes } : { changes, ...statedIn(reply.text) };
      } catch (error) {
        signal?.throwIfAborted();
        return timeout.aborted ? { why: "the model had not answered when its time ended" } : whyNoReply(error);
      }
    },
  };
}

function whyNoReply(error: unknown): NotWritten {
  const { type, retryable, retryAfterMs } = ErrorClassifier.classify(error);
  const { message, statusCode } = error as Error & { statusCode?: number };
  if (statusCode !== undefined && statusCode >= 300 && statusCode < 400)
    return { why: `the server answered with a redirect (${statusCode}), which dbg does not follow`, isFinal: true };
  return {
    why: `the request failed (${[type, statusCode].filter(Boolean).join(" ")}): ${message.slice(0, 300)}`,
    isFinal: type === "PERMISSION" || type === "NOT_FOUND",
    waitMs: retryable ? (retryAfterMs ?? 1000) : undefined,
  };
}
