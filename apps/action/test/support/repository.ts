import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Buffer>;

const WHO = { GIT_AUTHOR_NAME: "Ada", GIT_AUTHOR_EMAIL: "ada@example.com" };
const ENV = { PATH: process.env.PATH, ...WHO, GIT_COMMITTER_NAME: "Ada", GIT_COMMITTER_EMAIL: "ada@example.com" };

export function temporaryFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-action-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Both the runner's checkout and what the server serves. */
export class Repository {
  readonly root = temporaryFolder();

  constructor() {
    this.git("init", "-q", "-b", "main", "--template=");
  }

  bytes(args: string[], input?: string | Buffer, env: object = {}): Buffer {
    return execFileSync("git", args, { cwd: this.root, env: { ...ENV, ...env }, input, stdio: "pipe" });
  }

  git(...args: string[]): string {
    return this.bytes(args).toString().trim();
  }

  commit(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(this.root, file)), { recursive: true });
      fs.writeFileSync(path.join(this.root, file), content, { mode: file.endsWith(".sh") ? 0o755 : 0o644 });
    }
    this.git("add", ".");
    this.git("commit", "-q", "--allow-empty", "-m", "Change");
  }

  show(commit: string, file: string): string {
    return this.bytes(["show", `${commit}:${file}`]).toString();
  }
}
