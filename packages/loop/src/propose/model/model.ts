import { ErrorClassifier } from "@dbg/core";
import { changesInReply, REPLY_FORMAT } from "@dbg/repair";
import type { ModelMessage } from "ai";
import type { Evidence } from "../../localise/localise.js";
import { DEFAULTS } from "../../options.js";
import type { Job } from "../../session/job.js";
import type { Patch } from "../../session/types.js";
import { statedIn, type Author, type NoPatch, type AuthorPatch } from "../author.js";
import { Client, CutRequest, type Reply } from "./client.js";
import { serverOf } from "./providers.js";
import type { Toolbox } from "./tools.js";

/** Tokens in and out, after which a model must answer: for one draft, and for the whole run. */
const MOST_TOKENS = { draft: 150_000, run: 600_000 };

/** The share of a draft's time in which it may call tools. The rest is for its answer. */
const SHARE_TO_LOOK = 2 / 3;

const UNFINISHED: Partial<Record<string, string>> = {
  length: "the reply was cut off at the model's limit",
  "content-filter": "the model refused",
};
const ANSWER_NOW: ModelMessage = { role: "user", content: "There are no more calls of tools. Give your answer now." };

/** A language model, which may look into the project and the failing run before it answers. */
export function modelOf(model: string, evidence: Evidence, job: Job): Author {
  const { baseUrl, signal, modelSteps = DEFAULTS.modelSteps } = job.options;
  const client = new Client(serverOf(model, baseUrl));
  const { usage } = client;
  const hasTokens = (): boolean => usage.inputTokens + usage.outputTokens < MOST_TOKENS.run;
  let takesTools = modelSteps > 1;

  async function converse(brief: ModelMessage, toolbox: Toolbox, ended: AbortSignal): Promise<Reply> {
    const { system, tools } = toolbox;
    const messages = [brief];
    for (let step = 1, tokens = 0; ; step++) {
      const isLast = step >= modelSteps || tokens >= MOST_TOKENS.draft || !hasTokens() || !toolbox.isOpen();
      if (isLast) messages.push(ANSWER_NOW);
      const reply = await client.send({ system, messages, tools, toolChoice: isLast ? "none" : undefined }, ended);
      if (isLast || reply.toolCalls.length === 0 || reply.finishReason === "length") return reply;
      messages.push(...reply.response.messages);
      tokens += reply.usage.totalTokens ?? 0;
    }
  }

  async function draft(brief: ModelMessage, toolbox: Toolbox, ended: AbortSignal): Promise<Reply> {
    const hadTools = takesTools && hasTokens();
    try {
      if (hadTools) return await converse(brief, toolbox, ended);
    } catch (error) {
      if (!mayDoWithoutTools(error) || toolbox.mending()) throw error;
    }
    const reply = await client.send({ messages: [brief] }, ended);
    if (hadTools && takesTools && !toolbox.wasUsed()) {
      takesTools = false;
      job.notes.push({ code: "model_without_tools" });
    }
    return reply;
  }

  return {
    name: "model",
    parallel: 2,
    instructions: REPLY_FORMAT,
    usage,
    async write(brief, timeoutMs) {
      // A server that never answers must leave time for another attempt.
      const ownMs = Math.ceil(timeoutMs / 2);
      const timeout = AbortSignal.timeout(ownMs);
      const ended = signal ? AbortSignal.any([signal, timeout]) : timeout;
      const { toolboxOf } = await import("./tools.js");
      const toolbox = toolboxOf(evidence, job, ownMs * SHARE_TO_LOOK);
      try {
        const reply = await draft({ role: "user", content: brief }, toolbox, ended);
        return writtenIn(reply, toolbox.mending(), evidence, job);
      } catch (error) {
        signal?.throwIfAborted();
        const changes = toolbox.mending();
        if (changes) return { changes, ...statedIn("") };
        return timeout.aborted ? { why: "the model had not answered when its time ended" } : whyNoReply(error);
      }
    },
  };
}

/** A patch that the model has tried, and that `mends` the tests, stands unless the reply has a whole other one. */
function writtenIn(reply: Reply, mends: Patch | undefined, evidence: Evidence, job: Job): AuthorPatch | NoPatch {
  const { text, finishReason, toolCalls } = reply;
  const changes = UNFINISHED[finishReason] ?? changesInReply(text, evidence, job.snapshot);
  const isOnlyQuoting = typeof changes === "string" || !/^(>{5,9} ?REPLACE|\+\+\+ )/m.test(text);
  if (mends && isOnlyQuoting) return { changes: mends, ...statedIn(text) };
  if (typeof changes !== "string") return { changes, ...statedIn(text) };
  return { why: toolCalls.length > 0 && !text ? "the model was still calling tools at its limit" : changes };
}

/** Servers refuse tools, or a conversation that has outgrown their context, in many words and with several statuses. */
function mayDoWithoutTools(error: unknown): boolean {
  const { message, statusCode = 0 } = error as Error & { statusCode?: number };
  if (error instanceof CutRequest || [400, 413, 422].includes(statusCode)) return true;
  return [404, 500, 501].includes(statusCode) && /tool|function|context/i.test(message);
}

function whyNoReply(error: unknown): NoPatch {
  if (error instanceof CutRequest) return { why: error.message, isFinal: true };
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
