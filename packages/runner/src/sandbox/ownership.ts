import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { readOrEmpty, relativeName } from "../files.js";
import { readGit } from "../git/run.js";

/** Tells the user's own files from ignored ones, within one folder. */
export interface Ownership {
  /** For a folder: whether it may hold any of the user's own files. */
  owns(file: string, isFolder: boolean): boolean;
  /** Whether git has the file, or one under it, in its index. */
  tracks(file: string): boolean;
  /** The rules that hold inside a folder, given the names in it. */
  enter(folder: string, names: readonly string[]): Promise<Ownership>;
}

/** Asks git where there is a repository, and reads `.gitignore` files where there is none. */
export async function readOwnership(root: string, signal?: AbortSignal): Promise<Ownership> {
  return (await askGit(root, signal)) ?? fromIgnoreFiles([]);
}

async function askGit(root: string, signal?: AbortSignal): Promise<Ownership | null> {
  const list = async (...flags: string[]): Promise<string[] | undefined> =>
    (await readGit(root, ["ls-files", "-z", ...flags], signal))?.toString().split("\0").filter(Boolean);
  const [cached, others] = await Promise.all([
    list("--cached"),
    list("--others", "--exclude-standard", "--exclude=node_modules"),
  ]);
  // A repository that ignores the whole project, as one of dotfiles does, says nothing about it.
  if (!cached || !others || cached.length + others.length === 0) return null;

  const tracked = withFolders(root, cached);
  const untracked = withFolders(root, others);
  const listed = new Set([...cached, ...others].map((name) => path.resolve(root, name)));
  const ownership: Ownership = {
    owns: (file) => tracked.has(file) || untracked.has(file),
    tracks: (file) => tracked.has(file),
    // Git lists a submodule or a nested repository as one entry, and nothing inside it.
    enter: async (folder, names) =>
      folder !== root && listed.has(folder) && names.includes(".git")
        ? (await readOwnership(folder, signal)).enter(folder, names)
        : ownership,
  };
  return ownership;
}

function withFolders(root: string, names: readonly string[]): Set<string> {
  const paths = new Set([root]);
  for (const name of names) {
    for (let file = path.resolve(root, name); !paths.has(file); file = path.dirname(file)) paths.add(file);
  }
  return paths;
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

/** `files` has the innermost first, since it overrules the others. */
function fromIgnoreFiles(files: readonly IgnoreFile[]): Ownership {
  return {
    owns(file, isFolder) {
      for (const { folder, rules } of files) {
        const { ignored, unignored } = rules.test(relativeName(folder, file) + (isFolder ? "/" : ""));
        if (ignored || unignored) return unignored;
      }
      return true;
    },
    tracks: () => false,
    async enter(folder, names) {
      if (!names.includes(".gitignore")) return fromIgnoreFiles(files);
      const text = readOrEmpty(path.join(folder, ".gitignore"));
      return fromIgnoreFiles([
        { folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) },
        ...files,
      ]);
    },
  };
}
