import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { saveProposal, type Proposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { onTestFinished } from "vitest";
import type { CommandEntry, Env } from "../../src/commands/command.js";
import { commands } from "../../src/commands/index.js";
import { runCli } from "../../src/run.js";
import { withStore } from "../../src/store.js";
import type { Output } from "../../src/terminal/output.js";
import { CART } from "./proposals.js";

export interface Result {
  status: number;
  stdout: string;
  stderr: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly json: any;
}

export interface Call {
  env?: Env;
  /** Makes stdout a terminal of this width. */
  columns?: number;
  commands?: readonly CommandEntry[];
}

/** Runs the CLI in this process. */
export async function dbg(argv: string[], call: Call = {}): Promise<Result> {
  const stdout = recorder(call.columns);
  const stderr = recorder();
  const status = await runCli(argv, call.commands ?? commands, {
    env: call.env ?? {},
    stdout,
    stderr,
    interrupts: { signal: new AbortController().signal, uninterrupted: (work) => work(), supervise: (work) => work },
  });
  return {
    status,
    stdout: stdout.text,
    stderr: stderr.text,
    get json(): unknown {
      return JSON.parse(stdout.text) as unknown;
    },
  };
}

export function recorder(columns?: number): Output & { text: string } {
  return {
    text: "",
    isTerminal: columns !== undefined,
    columns,
    write(text) {
      this.text += text;
    },
  };
}

export interface TestProject {
  root: string;
  /** Runs the CLI with `-C`, and shows the root as `ROOT` in what it prints. */
  dbg(argv: string[], call?: Call): Promise<Result>;
  read(file: string): string;
  write(file: string, content: string | Buffer): void;
  has(file: string): boolean;
  store(...proposals: Proposal[]): Promise<void>;
}

/** A real folder with the cart in it, removed after the test. */
export function newProject(files: Record<string, string | Buffer> = {}): TestProject {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "dbg-cli-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const project: TestProject = {
    root,
    async dbg(argv, call) {
      const result = await dbg(["-C", root, ...argv], call);
      const hide = (text: string): string => text.replaceAll(root, "ROOT");
      return Object.assign(result, { stdout: hide(result.stdout), stderr: hide(result.stderr) });
    },
    read: (file) => fs.readFileSync(path.join(root, file), "utf8"),
    write(file, content) {
      fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
      fs.writeFileSync(path.join(root, file), content);
    },
    has: (file) => fs.existsSync(path.join(root, file)),
    store: (...proposals) =>
      withStore(findProject(root), async (store) => {
        for (const proposal of proposals) await saveProposal(store, proposal, { actor: "ada" });
      }),
  };
  const all = { "package.json": "{}", "src/cart.js": CART, ...files };
  for (const [file, content] of Object.entries(all)) project.write(file, content);
  return project;
}
