// The peer of the service's ingest: a route of the same framework that only parses the lines.
import fastify from "fastify";

const api = fastify({ bodyLimit: 5 * 2 ** 20 });
api.addContentTypeParser("application/x-ndjson", { parseAs: "string" }, (_request, body, done) => done(null, body));
api.post("/v1/logs", ({ body }) => {
  let records = 0;
  for (const line of String(body).split("\n")) if (line !== "" && JSON.parse(line)) records++;
  return { records };
});
console.error(`It is serving ${await api.listen({ host: "127.0.0.1", port: 0 })}`);
