import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DbgError } from "@dbg/core";
import type { Snapshot } from "../sandbox/types.js";
import { isSecretData } from "../secrets.js";
import { decodeText, encodeText } from "../text.js";
import { History } from "./history.js";
import { namesListed, readGit } from "./run.js";

/** One file on both sides of a change; null where it does not exist. */
export interface FileChange {
  file: string;
  before: Buffer | null;
  after: Buffer | null;
}

const CACHE = /(^|\/)(__pycache__|\.pytest_cache|\.mypy_cache|\.ruff_cache)\//;

/** What differs between a commit and the snapshot, untracked files included. */
export async function changesSince(snapshot: Snapshot, ref: string, signal?: AbortSignal): Promise<FileChange[]> {
  const git = (...args: string[]): Promise<Buffer | null> => readGit(snapshot.project.root, args, signal);
  const commit = await new History(snapshot.project, signal).resolve(ref);
  const listing = commit && (await git("diff-index", "--raw", "-z", "--no-renames", "--relative", commit, "--"));
  if (!commit || !listing) {
    throw new DbgError("unknown_ref", `Git knows no commit "${ref}" in ${snapshot.project.root}.`, {
      hint: "In a repository, name the commit before the change. Without one, give the change as a patch (--patch).",
    });
  }
  // Links and submodules have no text to judge.
  const tracked = [...listing.toString().matchAll(/:(\d+ \d+) [^\0]*\0([^\0]*)\0/g)].flatMap(([, modes = "", file]) =>
    /1[26]0000/.test(modes) ? [] : (file ?? []),
  );
  const own = new Set(snapshot.files);
  const untracked = namesListed(await git("ls-files", "-z", "--others", "--exclude-standard"));
  const changes: FileChange[] = [];
  for (const file of new Set([...tracked, ...untracked.filter((name) => own.has(name) && !isSecretData(name))])) {
    if (CACHE.test(file)) continue;
    changes.push({ file, before: await git("cat-file", "blob", `${commit}:./${file}`), after: snapshot.read(file) });
  }
  return changes.filter(differs);
}

/** What a unified diff would make of the snapshot. It is applied to copies of the files that it names. */
export async function changesOfPatch(snapshot: Snapshot, patch: Buffer, signal?: AbortSignal): Promise<FileChange[]> {
  const { text, encoding } = decodeText(patch);
  const whole = text.replace(/^\uFEFF/, "").replace(/(?<!\n)$/, "\n");
  const prefix = String((await readGit(snapshot.project.root, ["rev-parse", "--show-prefix"], signal)) ?? "");
  // Paths may start at the project or at the repository above it, with or without `a/` and `b/`.
  const depths = new Set([1, prefix.split("/").length, 0]);
  const named = new Set<string>();
  // A shell or an editor may have changed every line ending of the patch.
  const forms = /^(diff|---) .*\r$/m.test(whole) ? [whole.replaceAll("\r\n", "\n"), whole] : [whole];
  // Without this flag, git refuses a hunk of `git diff -U0`, or puts its lines at the end of the file.
  const context = /^ /m.test(whole.slice(whole.indexOf("\n@@ "))) ? [] : ["--unidiff-zero"];
  for (const leniency of [[], ["--ignore-whitespace", "--recount"]]) {
    for (const form of forms) {
      const bytes = encodeText({ text: form, encoding: encoding === "latin1" ? encoding : "utf8" });
      for (const depth of depths) {
        const { files, changes } = await tryPatch(snapshot, bytes, [`-p${depth}`, ...context, ...leniency], signal);
        if (changes) return changes;
        if (named.size === 0) for (const file of files) named.add(file);
      }
    }
  }
  if (named.size === 0) {
    throw new DbgError("invalid_patch", "The patch holds no unified diff.", { hint: "Make one with `git diff`." });
  }
  throw new DbgError("patch_does_not_apply", `The patch does not apply to ${[...named].join(", ")}.`, {
    hint: "With --patch, your files must be as they were before the change. If it is applied already, use --since HEAD.",
  });
}

async function tryPatch(
  snapshot: Snapshot,
  patch: Buffer,
  flags: readonly string[],
  signal: AbortSignal | undefined,
): Promise<{ files: string[]; changes: FileChange[] | null }> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-patch-"));
  const tree = path.join(folder, "tree");
  const patchFile = path.join(folder, "patch");
  // A git folder that does not exist keeps git from finding a repository above the temporary one.
  const git = [`--git-dir=${path.join(folder, "none")}`, "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"];
  const apply = (...more: string[]): Promise<Buffer | null> =>
    readGit(tree, [...git, ...flags, ...more, patchFile], signal);
  try {
    fs.mkdirSync(tree);
    fs.writeFileSync(patchFile, patch);
    // Only the reverse names the file that a rename starts from.
    const listings = [await apply("--numstat", "-z"), await apply("--numstat", "-z", "-R")].join("");
    const files = [...new Set(listings.split("\0").map((line) => line.replace(/^\S+\t\S+\t/, "")))].filter(Boolean);
    if (files.some((file) => path.isAbsolute(file) || file.split("/").includes(".."))) return { files, changes: null };
    for (const file of files) {
      const bytes = snapshot.read(file);
      if (!bytes) continue;
      fs.mkdirSync(path.dirname(path.join(tree, file)), { recursive: true });
      fs.writeFileSync(path.join(tree, file), bytes);
    }
    if (files.length === 0 || !(await apply())) return { files, changes: null };
    const changes = files.map((file) => ({ file, before: snapshot.read(file), after: readPatched(tree, file) }));
    return { files, changes: changes.filter(differs) };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function readPatched(tree: string, file: string): Buffer | null {
  const target = path.join(tree, file);
  const entry = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!entry?.isSymbolicLink()) return entry?.isFile() ? fs.readFileSync(target) : null;
  throw new DbgError("invalid_patch", `The patch makes ${file} a symbolic link, which dbg cannot judge.`, {
    hint: "Make the link yourself, and leave it out of the patch.",
  });
}

const differs = ({ before, after }: FileChange): boolean =>
  before && after ? !before.equals(after) : before !== after;
