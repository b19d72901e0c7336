import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";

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
export async function describeApi(api: FastifyInstance): Promise<void> {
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
