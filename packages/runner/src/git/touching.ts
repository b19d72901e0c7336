import { readGit } from "./run.js";

export interface Touch {
  hash: string;
  subject: string;
  /** Milliseconds since 1970. */
  time: number;
  /** Whether it changed the very line, and not only its file. */
  changedLine: boolean;
}

const MOST = 3;

/** The last commits before a moment that changed a file, the newest first. Empty without git. */
export async function commitsTouching(
  root: string,
  { file, line }: { file: string; line: number },
  before: number,
  signal?: AbortSignal,
): Promise<Touch[]> {
  const until = `--until=${new Date(before).toISOString().replace(/\.\d+/, "")}`;
  const log = async (...args: string[]): Promise<string[][]> => {
    const words = ["--literal-pathspecs", "log", "--no-show-signature", "--format=%x00%h %ct %s", until, ...args];
    const output = await readGit(root, words, signal);
    return Array.from(String(output).matchAll(/^\0(\S+) (\d+) (.*)$/gm), (match) => match.slice(1));
  };
  const [ofFile, ofLine] = await Promise.all([
    log(`-n${MOST}`, "--", file),
    log("-n1", "-s", `-L${line},${line}:${file}`),
  ]);
  const all = [...new Map([...ofFile, ...ofLine].map((commit) => [commit[0], commit])).values()];
  return all.map(([hash = "", seconds, subject = ""]) => ({
    hash,
    subject,
    time: 1000 * Number(seconds),
    changedLine: hash === ofLine[0]?.[0],
  }));
}
