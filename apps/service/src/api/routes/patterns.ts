import { DbgError } from "@dbg/core";
import type { KeptPattern } from "@dbg/store";
import { z } from "zod";
import { keptPattern } from "../../patterns.js";
import type { ServedProject } from "../../projects.js";
import type { Service } from "../../service.js";
import { projectNamed } from "../access.js";
import { next, pattern } from "../shapes.js";
import { name, named, operationsUnder, pageFor, paging, type Routes } from "./route.js";

const operation = operationsUnder("patterns");

export const patternRoutes: Routes = (api, service) => {
  const list = operation("read", "listPatterns", "The patterns in the window, the gravest first", {
    querystring: paging,
    response: { 200: z.object({ patterns: z.array(pattern), next }) },
  });
  api.get("/v1/patterns", list, async ({ caller, query }) => {
    const page = await service.store.logs.patterns(pageFor(caller, query));
    return { patterns: page.items.map((item) => named(service, item)), next: page.next };
  });

  const get = operation("read", "getPattern", "One pattern", {
    params: z.object({ project: name, id: name }),
    response: { 200: pattern },
  });
  api.get("/v1/projects/:project/patterns/:id", get, async ({ caller, params: { project, id } }) => ({
    ...(await findPattern(service, projectNamed(caller, project), id)),
    project,
  }));
};

export async function findPattern({ store }: Service, project: ServedProject, id: string): Promise<KeptPattern> {
  const found = await keptPattern(store, project.key, id);
  if (found) return found;
  throw new DbgError("unknown_pattern", `${project.name} has no pattern ${JSON.stringify(id)}.`, {
    hint: "A pattern goes when its records leave the window. Look for its error among the present patterns.",
  });
}
