// Holds the local server to GitHub's OpenAPI description, where that has been fetched.
/* eslint-disable @typescript-eslint/no-explicit-any */
import fs from "node:fs";
import { Ajv } from "ajv";
import { tool } from "./tools.js";

const file = tool("api.github.com.json");
const description = file && JSON.parse(fs.readFileSync(file, "utf8"));
const options = { strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } };
const ajv = new Ajv({ ...options, inlineRefs: false });
const added = new Set<string>();
const adapted = new Map<object, object>();

/** Ajv takes `nullable` only beside a `type`. It is given just the few schemas that are referred to, of thousands. */
function forAjv(node: any): any {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map(forAjv);
  if (node.nullable === true && !node.type)
    return { anyOf: [forAjv({ ...node, nullable: undefined }), { type: "null" }] };
  if (typeof node.$ref !== "string")
    return Object.fromEntries(Object.entries(node).map(([key, one]) => [key, forAjv(one)]));
  const $ref = node.$ref.replace("#/components/schemas/", "urn:github:");
  if (!added.has($ref)) {
    added.add($ref);
    ajv.addSchema(forAjv(resolved(node)), $ref);
  }
  return { $ref };
}

function resolved(node: any): any {
  if (!node?.$ref) return node;
  const steps = node.$ref.split("/").slice(1);
  return resolved(steps.reduce((parent: any, step: string) => parent[step], description));
}

function check(schema: object, value: unknown): void {
  if (!adapted.has(schema)) adapted.set(schema, forAjv(schema));
  if (!ajv.validate(adapted.get(schema)!, value)) throw new Error(ajv.errorsText());
}

/** Throws unless the operation exists, and takes this query and body. */
export function checkRequest(route: string, query: URLSearchParams, body: any): void {
  if (!description) return;
  const { parameters = [], requestBody } = operationOf(route);
  for (const [name, value] of query) {
    const parameter = parameters.map(resolved).find((one: any) => one.in === "query" && one.name === name);
    if (!parameter) throw new Error(`${route} has no parameter ${name}`);
    check(parameter.schema, parameter.schema.type === "integer" ? Number(value) : value);
  }
  if (!requestBody) return;
  const { schema } = requestBody.content["application/json"];
  check(schema, body);
  complete(schema, body);
}

/** The answer with every other field that GitHub promises. Throws unless GitHub could have given it. */
export function described(route: string, status: number, answer: unknown): unknown {
  if (!description) return answer;
  const { schema } = resolved(operationOf(route).responses[status]).content["application/json"];
  const whole = complete(schema, answer);
  check(schema, whole);
  return whole;
}

function operationOf(route: string): any {
  const [method, path] = route.split(" ");
  return description.paths[`/repos/{owner}/{repo}${path}`][method!.toLowerCase()];
}

/** Throws on a field that the description does not name, which a schema alone lets pass. */
function complete(node: any, given: any): unknown {
  const schema = resolved(node);
  if (given === null || (given === undefined && schema.nullable)) return null;
  const forms = (schema.oneOf ?? schema.anyOf ?? schema.allOf)?.map(resolved);
  if (forms)
    return complete(forms.find((form: any) => form.properties?.type?.enum?.[0] === given?.type) ?? forms[0], given);
  if (schema.type === "array") return (given ?? []).map((item: unknown) => complete(schema.items, item));
  if (schema.type !== "object") {
    return given ?? schema.enum?.[0] ?? { string: "", boolean: false, null: null }[schema.type as string] ?? 0;
  }
  const names = new Set<string>([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...names].map((name) => {
      if (!schema.properties?.[name]) throw new Error(`GitHub's description has no field ${name} here`);
      return [name, complete(schema.properties[name], given?.[name])];
    }),
  );
}
