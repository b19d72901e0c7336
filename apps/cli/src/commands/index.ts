import { classify } from "./classify.js";
import type { CommandEntry } from "./command.js";
import { debug } from "./debug.js";
import { fix } from "./fix.js";
import { locate } from "./locate.js";
import { proposals } from "./proposals/index.js";

/** In the order of `--help`. */
export const commands: readonly CommandEntry[] = [fix, locate, debug, proposals, classify];
