import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { PageRequest } from "@dbg/store";
import type { FastifyBaseLogger, FastifyContextConfig, FastifyInstance, FastifySchema } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import type { Metrics } from "../../metrics.js";
import type { Service } from "../../service.js";
import { projectNamed, type Caller } from "../access.js";
import { failure, type Right } from "../shapes.js";

type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

/** Adds some routes, in a scope of their own. */
export type Routes = (api: Api, service: Service, metrics: Metrics) => void;

const ERRORS = { "4xx": failure, "5xx": failure };

type Operation = <Schema extends FastifySchema & { response: object }>(
  right: Right | "any" | undefined,
  operationId: string,
  summary: string,
  schema: Schema,
) => { config: FastifyContextConfig; schema: Schema };

/** Gives the options of the routes under one tag of the OpenAPI document. Each may answer with an error too. */
export function operationsUnder(tag: string): Operation {
  return (right, operationId, summary, schema) => ({
    config: { right },
    schema: { ...schema, tags: [tag], operationId, summary, response: { ...schema.response, ...ERRORS } },
  });
}

export const name = z.string().min(1).max(100);

export const paging = z.strictObject({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().max(500).optional().describe("The `next` of the page before."),
  project: name.optional().describe("Only this project's."),
  search: z.string().max(200).optional().describe("Only those with all of these words, in any order and case."),
});

export function pageFor(
  caller: Caller,
  { project, limit, cursor, search }: z.infer<typeof paging>,
): PageRequest & { search: string | undefined } {
  const projects = project === undefined ? [...caller.projects.values()] : [projectNamed(caller, project)];
  return { projects: projects.map(({ key }) => key), limit, cursor, search };
}

/** Puts a project's name in the place of its key in the store. */
export const named = <T extends { project: string }>({ projects }: Service, item: T): T => ({
  ...item,
  project: projects.get(item.project)?.name ?? item.project,
});
