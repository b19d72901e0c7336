import path from "node:path/posix";
import { parseEnv } from "node:util";
import { redactText, secretValues } from "@dbg/core";
import type { Proposal } from "@dbg/proposal";
import { decodeText, type Snapshot } from "@dbg/runner";

const ENV_FILES = [".env", ".env.local", ".env.test", ".env.test.local", ".env.development", ".env.production"];

/** Fields that must stay as they are to be of use: a patch has to apply, and a path to lead somewhere. */
const VERBATIM = new Set(["patch", "file", "project", "id", "fingerprint", "cwd"]);

/** Hides secrets in all of a proposal that is shown as evidence. */
export function redacted(proposal: Proposal, snapshot: Snapshot): Proposal {
  const secrets = secretsOf(snapshot);
  const hide = (value: unknown): unknown => {
    if (typeof value === "string") return redactText(value, secrets);
    if (Array.isArray(value)) return value.map(hide);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, VERBATIM.has(key) ? inner : hide(inner)]),
    );
  };
  return hide(proposal) as Proposal;
}

/** The secrets that the command could have read: from the environment, and from the project's `.env` files. */
function secretsOf(snapshot: Snapshot): string[] {
  const files = [".", snapshot.project.cwd].flatMap((folder) => ENV_FILES.map((name) => path.join(folder, name)));
  const settings = files.flatMap((file) => {
    const bytes = snapshot.read(file);
    return bytes ? [parseEnv(decodeText(bytes).text.trimStart()) as Record<string, string>] : [];
  });
  return [process.env, ...settings].flatMap((variables) => secretValues(variables));
}
