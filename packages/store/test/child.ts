// A process that uses a store as the CLI does. It starts its job on a message, so that several can start at once.
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { acceptProposal, rollbackProposal, saveProposal, type Proposal } from "@dbg/proposal";
import { openStore } from "../src/index.js";

export interface Job {
  file: string;
  save?: Proposal[];
  decide?: { verb: "accept" | "rollback"; id: string; root: string };
  /** Die once this many of the project's files are in place. */
  killAfterFiles?: number;
  /** Give up root's rights first, which file permissions do not bind. */
  unprivileged?: boolean;
}

const NOBODY = 65534;

async function work({ file, save = [], decide, killAfterFiles, unprivileged }: Job): Promise<void> {
  if (killAfterFiles !== undefined) dieAfterRenames(killAfterFiles);
  if (unprivileged && process.getuid?.() === 0) process.setuid?.(NOBODY);
  const store = await openStore(file);
  for (const proposal of save) {
    await saveProposal(store, proposal, { actor: "child" });
    process.send?.({ saved: proposal.id });
  }
  if (decide) {
    const decision = decide.verb === "accept" ? acceptProposal : rollbackProposal;
    await decision(store, decide.id, { root: decide.root, actor: "child" });
  }
  await store.close();
}

function dieAfterRenames(count: number): void {
  const { rename } = fs;
  let done = 0;
  fs.rename = async (from, to) => {
    if (count > 0) await rename(from, to);
    if (++done >= count) process.kill(process.pid, "SIGKILL");
  };
  syncBuiltinESMExports();
}

process.once("message", (job: Job) => {
  void work(job)
    .then(
      () => "done",
      (error: Error & { code?: string }) => error.code ?? error.message,
    )
    .then((outcome) => process.send?.({ outcome }, () => process.disconnect()));
});
process.send?.({ ready: true });
