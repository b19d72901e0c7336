import type { KeptPattern } from "@dbg/store";
import { OTLPLogExporter as JsonExporter } from "@opentelemetry/exporter-logs-otlp-http";
import { OTLPLogExporter as ProtobufExporter } from "@opentelemetry/exporter-logs-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";
import { expect, test } from "vitest";
import { inherited } from "../src/patterns.js";
import { errorLines, eventually, folderWith, serve, SHOP } from "./support/service.js";

test("Node's SDK is understood in both encodings, with or without a severity", async () => {
  const { get, url } = await serve(folderWith(SHOP));
  for (const Exporter of [ProtobufExporter, JsonExporter]) {
    const exporter = new Exporter({ url: `${url}/v1/logs`, compression: "gzip" as never });
    const provider = new LoggerProvider({
      resource: resourceFromAttributes({ "service.name": "till" }),
      processors: [new BatchLogRecordProcessor(exporter)],
    });
    const logger = provider.getLogger("any");
    logger.emit({ severityNumber: 17, body: "no price" });
    logger.emit({ body: "no price", attributes: { level: "error" } });
    logger.emit({ body: '{"level":50,"msg":"no price"}' });
    logger.emit({ body: "2026-01-01T10:00:00Z [main] ERROR no stock" });
    logger.emit({ body: "Error budget is fine", attributes: { duration_ms: 0 } });
    await provider.shutdown();
  }
  await eventually(async () =>
    expect((await get("/v1/projects")).projects).toMatchObject([{ errors: 8, executions: 10 }]),
  );
  expect((await get("/v1/patterns")).patterns).toMatchObject([{ agent: "till", message: "no price", count: 6 }]);
});

test("no batch vanishes unsaid, and a pattern keeps its addresses as it widens", async () => {
  const { get, post } = await serve(folderWith(SHOP));
  const denied = (user: string): string => `{"level":"error","msg":"access denied to user ${user}"}\n`;
  for (let count = 0; count < 3; count++)
    expect(await post("/v1/logs", denied("ann"))).toMatchObject({ duplicate: false });
  const id = await eventually(async () => (await get("/v1/patterns")).patterns[0].id);

  await post("/v1/logs", denied("bob"));
  const strays = errorLines(1, { time: Date.now() + 3_600_000 }) + errorLines(1, { time: "2001-01-01T00:00:00Z" });
  const { partialSuccess } = await post("/v1/logs", strays);
  expect(partialSuccess).toEqual({ rejectedLogRecords: 2, errorMessage: expect.stringMatching(/older.*2001.*ahead/) });
  await eventually(async () =>
    expect((await get("/v1/projects")).projects[0].notes).toContain(partialSuccess.errorMessage),
  );
  expect(await get(`/v1/projects/shop/patterns/${id}`)).toMatchObject({
    message: "access denied to user <*>",
    count: 4,
  });
});

test("an incident that is stored under its service's id hands on its address and proposal, and only to itself", () => {
  const incident = (id: string, first_seen: string, proposal: string | null = null) =>
    ({ type: "correlated_errors", agent: "orders", id, first_seen, proposal }) as KeptPattern;
  const known = [incident("11ef6e69234d3f", "2026-01-01T10:00:00Z", "7f3ak2mq")];

  expect(inherited(incident("a", "2026-01-01T10:00:00Z"), known)).toEqual({
    aliases: ["11ef6e69234d3f"],
    proposal: "7f3ak2mq",
  });
  expect(inherited(incident("b", "2026-01-01T15:00:00Z"), known)).toEqual({ aliases: [], proposal: null });
});
