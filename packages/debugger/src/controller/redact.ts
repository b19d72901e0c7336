import { redactText, secretsInText } from "@dbg/core";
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
  const secrets = new Set(secretsIn([root, cwd], env));
  /** What one value shows to be a secret is hidden in the others too. */
  const hide = (text: string): string => {
    for (const secret of secretsInText(text)) secrets.add(secret);
    return redactText(text, [...secrets]);
  };
  return {
    text: hide,
    value(expression, value) {
      if ("error" in value) return hide(`*** ${value.error}`);
      const prefix = `${/(\w+)\W*$/.exec(expression)?.[1] ?? "value"} = `;
      const pair = hide(prefix + value.text);
      return pair.startsWith(prefix) ? pair.slice(prefix.length) : hide(value.text);
    },
  };
}
