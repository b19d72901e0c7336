import { classify } from "./classify.js";
import type { CommandEntry } from "./command.js";
import { debug } from "./debug.js";
import { fix } from "./fix.js";
import { locate } from "./locate.js";
import { proposals } from "./proposals/index.js";
import { verify } from "./verify.js";

/** In the order of `--help`. */
export const commands: readonly CommandEntry[] = [fix, locate, verify, debug, proposals, classify];
