import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import type { Site } from "../../site.js";
import type { Step } from "./step.js";

export interface Fallback {
  url: string;
  /** For a command: the variable that gives it its address. */
  variable?: string | undefined;
}

export function waitAndRetry(ms: number, { signal }: Site): Step {
  return {
    strategy: "wait_and_retry",
    description: `wait ${(ms / 1000).toFixed(1)}s and try again`,
    destructive: false,
    command: null,
    work: () => sleep(ms, {}, { signal }),
  };
}

export function fallBack({ url, variable }: Fallback): Step {
  if (!URL.canParse(url) || (variable !== undefined && !/^[A-Za-z_]\w*$/.test(variable))) {
    throw new DbgError("invalid_option", "A fallback must be a whole URL, and its variable a plain name.", {
      hint: "For example: --fallback API_URL=https://mirror.example.com",
    });
  }
  // Its path and query may hold a key.
  const { protocol, host } = new URL(url);
  return {
    strategy: "network_fallback",
    description: `try again with ${variable === undefined ? "" : `${variable} set to `}the fallback at ${protocol}//${host}`,
    destructive: false,
    command: null,
    work: () => ({ url, variables: variable === undefined ? {} : { [variable]: url } }),
  };
}
