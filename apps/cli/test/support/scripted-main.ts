import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { CliCommand } from "../../src/commands/command.js";
import { commands } from "../../src/commands/index.js";
import { runProcess } from "../../src/run.js";

/** A change to the user's files that lasts until stdin ends. */
const slowApply: CliCommand = {
  name: "slow-apply",
  summary: "",
  examples: ["dbg slow-apply"],
  run: ({ interrupts, stderr }) =>
    interrupts.uninterrupted(async () => {
      stderr.write("Applying\n");
      await once(process.stdin.resume(), "end");
      await sleep(50);
      return { status: 0, json: {}, text: () => "applied\n" };
    }),
};

void runProcess([...commands, slowApply]);
