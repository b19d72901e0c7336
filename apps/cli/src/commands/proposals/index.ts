import type { CommandGroup } from "../command.js";
import { accept } from "./accept.js";
import { audit } from "./audit.js";
import { list } from "./list.js";
import { reject } from "./reject.js";
import { rollback } from "./rollback.js";
import { show } from "./show.js";

export const proposals: CommandGroup = {
  name: "proposals",
  summary: "list, read, accept, reject or roll back what dbg has proposed",
  commands: [list, show, accept, reject, rollback, audit],
};
