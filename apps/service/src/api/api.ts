import { DbgError } from "@dbg/core";
import rateLimit from "@fastify/rate-limit";
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import type { Metrics } from "../metrics.js";
import type { Service } from "../service.js";
import { gateFor, requireRight } from "./access.js";
import { answerError } from "./errors.js";
import { describeApi } from "./openapi.js";
import { logRoutes } from "./routes/logs.js";
import { operationRoutes } from "./routes/operations.js";
import { pageRoutes } from "./routes/page.js";
import { patternRoutes } from "./routes/patterns.js";
import { projectRoutes } from "./routes/projects.js";
import { proposalRoutes } from "./routes/proposals.js";
import { runRoutes } from "./routes/runs.js";

const ROUTES = [logRoutes, projectRoutes, patternRoutes, proposalRoutes, runRoutes, operationRoutes, pageRoutes];

const JSON_BYTES = 64 * 1024;
const REQUEST_MS = 60_000;

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

export async function createApi(service: Service, metrics: Metrics, actor: string): Promise<FastifyInstance> {
  const { limits } = service.settings;
  const api = fastify({
    loggerInstance: service.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: JSON_BYTES,
    requestTimeout: REQUEST_MS,
    // Its own refusal would not have the form of the other errors, and a request that has arrived may as well be served.
    return503OnClosing: false,
    frameworkErrors: (error, request, reply) => void answerError(error, request, reply),
  });
  api.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler).setErrorHandler(answerError);
  api.setNotFoundHandler(({ method, url }) => {
    throw new DbgError("not_found", `There is no route ${method} ${url.replace(/\?.*/s, "")}.`, {
      hint: "/openapi.json lists them.",
    });
  });
  takeOnlyJson(api);

  const callerOf = gateFor(service, actor);
  api.decorateRequest("caller");
  api.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    if (request.routeOptions.config.right) request.caller = callerOf(request);
  });
  // After the rate limit, since a refusal may be written to the audit trail, and before any body is read.
  api.addHook("preParsing", async (request) => requireRight(request));
  api.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    metrics.requests.observe({ method, route: routeOptions.url ?? "none", status: statusCode }, elapsedTime / 1000);
    // A connection that was busy when the shutdown began would otherwise be kept alive.
    if (service.signal.aborted) setImmediate(() => api.server.closeIdleConnections());
  });

  const isIngest = (right: unknown): boolean => right === "ingest";
  await api.register(rateLimit, {
    timeWindow: 60_000,
    allowList: ({ routeOptions }) => !routeOptions.config.right,
    keyGenerator: ({ caller, routeOptions }) => `${caller?.id} ${isIngest(routeOptions.config.right)}`,
    max: ({ routeOptions }) =>
      isIngest(routeOptions.config.right) ? limits.batchesPerMinute : limits.requestsPerMinute,
    errorResponseBuilder: (_request, { max, after }) =>
      new DbgError("rate_limited", `The limit is ${max} such requests a minute.`, { hint: `Try again in ${after}.` }),
  });
  await describeApi(api);
  for (const routes of ROUTES) await api.register(async (scope) => routes(scope.withTypeProvider(), service, metrics));
  return api;
}

/** A request with no body counts as `{}`. */
function takeOnlyJson(api: FastifyInstance): void {
  const parse = api.getDefaultJsonParser("error", "error");
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("application/json", { parseAs: "string" }, (request, body: string, done) => {
    if (body.trim() === "") done(null, {});
    else void parse(request, body, done);
  });
  api.addHook("preValidation", async (request) => {
    if (request.method === "POST") request.body ??= {};
  });
}
