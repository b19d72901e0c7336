import fs from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import { redactText, secretValues } from "@dbg/core";
import type { Value } from "../protocol.js";
import type { Site } from "./launch.js";

export interface Redactor {
  text(text: string): string;
  /** The value of an expression or a variable, whose name may be all that marks it as a secret. */
  value(expression: string, value: Value): string;
}

/** A transcript ends up in CI logs and in prompts. */
export function createRedactor({ root, cwd, env }: Site): Redactor {
  const secrets = [env, dotEnv(root), dotEnv(cwd)].flatMap((variables) => secretValues({ ...variables }));
  return {
    text: (text) => redactText(text, secrets),
    value(expression, value) {
      if ("error" in value) return redactText(`*** ${value.error}`, secrets);
      const prefix = `${/(\w+)\W*$/.exec(expression)?.[1] ?? "value"} = `;
      const pair = redactText(prefix + value.text, secrets);
      return pair.startsWith(prefix) ? pair.slice(prefix.length) : redactText(value.text, secrets);
    },
  };
}

function dotEnv(folder: string): Record<string, string | undefined> {
  try {
    const file = path.join(folder, ".env");
    return fs.statSync(file).isFile() ? { ...parseEnv(fs.readFileSync(file, "utf8")) } : {};
  } catch {
    return {};
  }
}
