import { createHash, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { DbgError } from "@dbg/core";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { ServedProject } from "../../projects.js";
import { projectNamed, type Caller } from "../access.js";
import { jsonOfExport, PROTOBUF, responseOf } from "../protobuf.js";
import { receipt, type Receipt } from "../shapes.js";
import { name, operationsUnder, type Routes } from "./route.js";

const MOST_BYTES_HELD = 256 * 2 ** 20;
const USUAL_PACKING = 20;

const headers = z.looseObject({
  "idempotency-key": z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("Names the batch. By default its bytes do, if its records have times."),
});

const operation = operationsUnder("logs");

export const logRoutes: Routes = (api, { store, settings: { limits } }, metrics) => {
  // Log shippers agree on no type for lines, and the reader knows the formats apart.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  let bytesHeld = 0;
  const ingest = async (project: ServedProject, request: FastifyRequest, reply: FastifyReply): Promise<Receipt> => {
    const size = Buffer.isBuffer(request.body) ? request.body.length : 0;
    const held = request.headers["content-encoding"] ? Math.min(size * USUAL_PACKING, limits.decompressedBytes) : size;
    if (bytesHeld > MOST_BYTES_HELD)
      throw new DbgError("store_busy", "Too many logs are waiting for the database.", {
        hint: "Send it again shortly.",
      });
    bytesHeld += held;
    const answer = await keep(project, request).finally(() => (bytesHeld -= held));
    // Bytes are sent as they are, past the schema of the answer.
    return isProtobuf(request) ? (reply.type(PROTOBUF).send(responseOf(answer)) as never) : answer;
  };

  const keep = async (project: ServedProject, request: FastifyRequest): Promise<Receipt> => {
    const bytes = await bytesOf(request, limits.decompressedBytes);
    const { digest, outsideNote, isDated, ...account } = project.reader.read(
      isProtobuf(request) ? jsonOfExport(bytes) : bytes,
    );
    const { records, skipped, firstSkipped, outsideWindow } = account;
    const cause = firstSkipped && `Line ${firstSkipped.line} was skipped: ${firstSkipped.cause}.`;
    if (records === 0 && cause) {
      throw new DbgError("no_records", `The body holds no log record. ${cause}`, {
        hint: "A record needs a time or a level. The project's `fields` names other fields.",
      });
    }
    const hash = createHash("sha256").update(bytes).digest("base64url");
    const key = request.headers["idempotency-key"];
    const id = key !== undefined ? `key ${String(key)}` : isDated ? hash : randomUUID();
    const result = records === 0 ? "added" : await store.logs.add(project.key, { id, hash, digest });
    if (result === "conflict") {
      throw new DbgError("batch_conflict", "Its Idempotency-Key has been used for other bytes.", {
        hint: "Nothing of it was kept. Give each batch a key of its own.",
      });
    }
    if (result === "added") metrics.records.inc({ project: project.name }, records);
    const errorMessage = [cause, outsideNote].filter(Boolean).join(" ");
    const partialSuccess = errorMessage ? { rejectedLogRecords: skipped + outsideWindow, errorMessage } : undefined;
    return { ...account, duplicate: result === "duplicate", partialSuccess };
  };

  const { bodyBytes: bodyLimit } = limits;
  const schema = { headers, response: { 200: receipt } };
  const params = z.object({ project: name });
  const named = operation("ingest", "ingest", "Take in logs; safe to resend", { ...schema, params });
  // An OpenTelemetry SDK adds /v1/logs to the endpoint that it is given.
  for (const path of ["logs", "v1/logs"]) {
    const options = { ...named, bodyLimit, schema: { ...named.schema, hide: path !== "logs" } };
    api.post(`/v1/projects/:project/${path}`, options, (request, reply) =>
      ingest(projectNamed(request.caller, request.params.project), request, reply),
    );
  }
  const own = operation("ingest", "ingestOwn", "The same, for the caller's only project", schema);
  api.post("/v1/logs", { ...own, bodyLimit }, (request, reply) => ingest(onlyProject(request.caller), request, reply));
};

function onlyProject({ projects }: Caller): ServedProject {
  const [project] = projects.values();
  if (project && projects.size === 1) return project;
  throw new DbgError("project_needed", `The logs could be those of ${projects.size} projects.`, {
    hint: "Send them to /v1/projects/NAME/logs, or with a token for one project.",
  });
}

const isProtobuf = ({ headers: given }: FastifyRequest): boolean => /protobuf/i.test(given["content-type"] ?? "");

async function bytesOf({ body, headers: given }: FastifyRequest, maxOutputLength: number): Promise<Buffer> {
  const encoding = given["content-encoding"]?.toLowerCase() ?? "identity";
  if (/grpc/i.test(given["content-type"] ?? "")) {
    throw new DbgError("unsupported_type", "dbg takes OTLP over HTTP, not over gRPC.", {
      hint: "Set OTEL_EXPORTER_OTLP_LOGS_PROTOCOL=http/protobuf, or use a Collector's otlphttp exporter.",
    });
  }
  if (encoding !== "identity" && encoding !== "gzip")
    throw new DbgError("unsupported_type", `dbg cannot unpack ${encoding}.`, { hint: "Use gzip, or no encoding." });
  const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
  if (encoding === "identity" && !(bytes[0] === 0x1f && bytes[1] === 0x8b)) return bytes;

  return promisify(gunzip)(bytes, { maxOutputLength }).catch((cause: NodeJS.ErrnoException) => {
    const hint = "Nothing of it was kept.";
    throw cause.code === "ERR_BUFFER_TOO_LARGE"
      ? new DbgError("too_large", `The body unpacks to more than ${maxOutputLength} bytes.`, {
          hint: `${hint} Send less at a time.`,
        })
      : new DbgError("bad_encoding", "The body's gzip data is damaged or ends early.", { hint, cause });
  });
}
