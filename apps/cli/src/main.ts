import { commands } from "./commands/index.js";
import { runProcess } from "./run.js";

void runProcess(commands);
