import { redactText } from "@dbg/core";
import { z } from "zod";
import { projectNamed } from "../access.js";
import { next, project, session, type ProjectView } from "../shapes.js";
import { name, operationsUnder, paging, type Routes } from "./route.js";

const operation = operationsUnder("projects");

export const projectRoutes: Routes = (api, { store }) => {
  const who = operation("any", "getSession", "The caller and its rights", { response: { 200: session } });
  api.get("/v1/session", who, ({ caller }) => caller);

  const list = operation("read", "listProjects", "The projects, by name", {
    querystring: paging.omit({ project: true, search: true }),
    response: { 200: z.object({ projects: z.array(project), next }) },
  });
  api.get("/v1/projects", list, async ({ caller, query: { limit, cursor = "" } }) => {
    const names = [...caller.projects.keys()].filter((one) => one > cursor).sort();
    const statuses = await store.logs.statuses();
    const projects = names.slice(0, limit).map((one): ProjectView => {
      const { key, source, command } = projectNamed(caller, one);
      const { analyzedAt = null, executions = 0, errors = 0, notes = [], outsideNote } = statuses.get(key) ?? {};
      const kind = "remote" in source ? "git" : "work_tree";
      return {
        name: one,
        kind,
        command: command?.map((word) => redactText(word)) ?? null,
        analyzedAt,
        executions,
        errors,
        notes: outsideNote ? [outsideNote, ...notes] : notes,
      };
    });
    return { projects, next: names.length > limit ? (names[limit - 1] ?? null) : null };
  });

  const analyze = operation("approve", "analyze", "Ask for an analysis now", {
    params: z.object({ project: name }),
    response: { 202: z.object({}) },
  });
  api.post("/v1/projects/:project/analyze", analyze, async ({ caller, params }, reply) => {
    await store.logs.askForAnalysis(projectNamed(caller, params.project).key);
    return reply.status(202).send({});
  });
};
