import { analyze, ask, bisect, debug, fix, flaky, locate, verify } from "./code.js";
import type { CommandEntry } from "./command.js";
import { healing, memory, profile, report } from "./operations.js";
import { lessons, proposals, scan } from "./proposals.js";
import { completion, copyStore, hook, init, mcp, serve, token, trust, worker } from "./setup.js";

const under = (heading: string, ...entries: CommandEntry[]): CommandEntry[] =>
  entries.map((entry) => ({ ...entry, heading }));

/** In the order of `--help`, which describes those under the first heading and only names the others. */
export const commands: readonly CommandEntry[] = [
  ...under("Start here:", fix, locate, verify, proposals),
  ...under("Investigate:", ask, debug, flaky, bisect, analyze),
  ...under("Remember:", lessons, scan),
  ...under("Measure:", profile, memory, report),
  ...under("Heal:", ...healing),
  ...under("Serve:", serve, worker, token, copyStore),
  ...under("Set up:", init, trust, mcp, hook, completion),
];
