import { bisect } from "./bisect.js";
import { analyze } from "./analyze.js";
import { ask } from "./ask.js";
import { capture, cleanup, listCaptures } from "./captures.js";
import { classify } from "./classify.js";
import type { CommandEntry } from "./command.js";
import { completion } from "./completion.js";
import { debug } from "./debug.js";
import { diagnose, health } from "./diagnose.js";
import { fix } from "./fix.js";
import { flaky } from "./flaky.js";
import { heal } from "./heal.js";
import { hook, init } from "./init.js";
import { lessons } from "./lessons.js";
import { locate } from "./locate.js";
import { mcp } from "./mcp.js";
import { memory } from "./memory.js";
import { profile } from "./profile.js";
import { proposals } from "./proposals/index.js";
import { report } from "./report.js";
import { scan } from "./scan.js";
import { copyStore, serve, token, worker } from "./service.js";
import { shell } from "./shell.js";
import { simulate } from "./simulate.js";
import { trust } from "./trust.js";
import { verify } from "./verify.js";

const under = (heading: string, ...entries: CommandEntry[]): CommandEntry[] =>
  entries.map((entry) => ({ ...entry, heading }));

/** In the order of `--help`, which describes those under the first heading and only names the others. */
export const commands: readonly CommandEntry[] = [
  ...under("Start here:", fix, locate, verify, proposals),
  ...under("Investigate:", ask, debug, flaky, bisect, analyze),
  ...under("Remember:", lessons, scan),
  ...under("Measure:", profile, memory, report),
  ...under("Heal:", diagnose, health, heal, classify, simulate, capture, listCaptures, cleanup, shell),
  ...under("Serve:", serve, worker, token, copyStore),
  ...under("Set up:", init, trust, mcp, hook, completion),
];
