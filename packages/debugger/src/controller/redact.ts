import { redactText } from "@dbg/core";
import { secretsIn } from "@dbg/runner";
import type { Value } from "../protocol.js";
import type { Site } from "./launch.js";

export interface Redactor {
  text(text: string): string;
  /** The value of an expression or a variable, whose name may be all that marks it as a secret. */
  value(expression: string, value: Value): string;
}

/** A transcript ends up in CI logs and in prompts. */
export function createRedactor({ root, cwd, env }: Site): Redactor {
  const secrets = secretsIn([root, cwd], env);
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
