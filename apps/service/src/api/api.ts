import { DbgError } from "@dbg/core";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import type { Metrics } from "../metrics.js";
import type { Service } from "../service.js";
import { gateFor, requireRight } from "./access.js";
import { answerError } from "./errors.js";
import { logRoutes } from "./routes/logs.js";
import { operationRoutes, pageRoutes } from "./routes/operations.js";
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

const LOGS = {
  required: true,
  description: "It may be packed with gzip, as `Content-Encoding` says.",
  content: {
    "application/x-ndjson": { schema: { type: "string", description: "Lines, in any format of `dbg analyze`." } },
    "application/x-protobuf": { schema: { description: "An export of OTLP/HTTP. The answer is in protobuf too." } },
    "application/json": { schema: { description: "An export of OTLP/HTTP, a record, or a list of records." } },
  },
};

/** Makes the OpenAPI document from the schemas of the routes that are added after it. */
async function describeApi(api: FastifyInstance): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "dbg", version: "1", description: "Logs in, proposals out, and a person's decision on each." },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform(input) {
      const { schema, url } = jsonSchemaTransform(input);
      const right = input.route.config?.right;
      if (!right) return { schema, url };
      const needs = right === "any" ? "Any token will do." : `A token needs the right to ${right}.`;
      const description = [schema.description, needs].filter(Boolean).join(" ");
      const security: Record<string, string[]>[] = [{ token: [] }, {}];
      return { url, schema: { ...schema, description, security } };
    },
    transformObject(document) {
      const { paths = {}, ...rest } = "openapiObject" in document ? document.openapiObject : {};
      for (const [path, { post }] of Object.entries(paths as Record<string, { post?: { requestBody?: object } }>)) {
        // Logs are read as bytes, so no schema of a route describes them.
        if (post && path.endsWith("/logs")) post.requestBody = LOGS;
        if (post && path.startsWith("/v1/proposals/")) post.requestBody = { ...post.requestBody, required: false };
      }
      return { ...rest, paths } as never;
    },
  });
  api.get("/openapi.json", { schema: { hide: true } }, () => api.swagger());
}
