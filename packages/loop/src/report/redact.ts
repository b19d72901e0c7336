import path from "node:path";
import { redactText, secretValues } from "@dbg/core";
import type { Proposal } from "@dbg/proposal";
import { secretsIn, type Snapshot } from "@dbg/runner";

/** Fields that must stay as they are to be of use: a patch has to apply, and a path to lead somewhere. */
const VERBATIM = new Set(["patch", "pattern", "file", "project", "id", "fingerprint", "cwd"]);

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

/** The secrets that the command could have read. */
export function secretsOf({ project: { root, cwd } }: Snapshot): string[] {
  return secretsIn([root, path.join(root, cwd)]);
}

const ASSIGNED = /(?<![\w.-])([\w.-]+)["']?(?:: \w+ ?=| ?[:=]) ?(["'`])((?:(?!\2).){8,200})\2/g;

/** The texts that some files give to a secret's name. A plain word is left alone, as in `token = "identifier"`. */
export function secretsAssignedIn(files: Iterable<string>, snapshot: Snapshot): string[] {
  return [...new Set(files)]
    .flatMap((file) => [...String(snapshot.read(file) ?? "").matchAll(ASSIGNED)])
    .flatMap(([, name = "", , value = ""]) => (/^[a-z_ ]+$/i.test(value) ? [] : secretValues({ [name]: value })));
}
